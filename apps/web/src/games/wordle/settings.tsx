import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { SETTING_NAMES, type WordleController } from '@sprout-arcade/play/wordle';
import type { ReactNode } from 'react';
import { Switch } from '../../shell/switch.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';

/** Hard mode and the colour-blind palette. */
export function Settings({ store }: { readonly store: WordleController['settings'] }): ReactNode {
  const t = useMessages(wordleMessages);
  const settings = useStore(store);
  return SETTING_NAMES.map((name) => (
    <Switch
      key={name}
      label={t(`setting.${name}`)}
      about={t(`about.${name}`)}
      isOn={settings[name]}
      onChange={(isOn) => store.change({ [name]: isOn })}
    />
  ));
}

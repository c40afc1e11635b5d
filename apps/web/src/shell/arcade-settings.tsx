import { arcadeMessages, LANGUAGE_NAMES, LANGUAGES, THEMES } from '@sprout-arcade/play';
import type { ReactNode } from 'react';
import { Choice } from './choice.js';
import { preferences } from './preferences.js';
import { useMessages } from './use-messages.js';
import { useStore } from './use-store.js';

/** The settings that hold in every game. */
export function ArcadeSettings(): ReactNode {
  const t = useMessages(arcadeMessages);
  const { language, theme, sound } = useStore(preferences);
  return (
    <>
      <Choice
        label={t('language.label')}
        options={LANGUAGES}
        value={language}
        nameOf={(option) => LANGUAGE_NAMES[option]}
        languageOf={(option) => option}
        onChange={(option) => preferences.change({ language: option })}
      />
      <Choice
        label={t('theme.label')}
        options={THEMES}
        value={theme}
        nameOf={(option) => t(`theme.${option}`)}
        onChange={(option) => preferences.change({ theme: option })}
      />
      <Choice
        label={t('sound.label')}
        options={[true, false]}
        value={sound}
        nameOf={(isOn) => t(isOn ? 'sound.on' : 'sound.off')}
        onChange={(isOn) => preferences.change({ sound: isOn })}
      />
    </>
  );
}

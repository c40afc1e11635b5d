import { languageName, LANGUAGES } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { THEMES } from '@sprout-arcade/play';
import type { ReactNode } from 'react';
import { Choice } from './choice.js';
import { preferences } from './preferences.js';
import { unavailableLanguages, useMessages } from './use-messages.js';
import { useStore } from './use-store.js';

/** The settings that hold in every game. */
export function ArcadeSettings(): ReactNode {
  const t = useMessages(arcadeMessages);
  const { language, theme, sound } = useStore(preferences);
  const isUnavailable = useStore(unavailableLanguages).includes(language);
  return (
    <>
      <Choice
        label={t('language.label')}
        options={LANGUAGES}
        value={language}
        nameOf={languageName}
        languageOf={(option) => option}
        onChange={(option) => preferences.change({ language: option })}
      />
      {isUnavailable && (
        <p role="alert">{t('language.unavailable', { language: languageName(language) })}</p>
      )}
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

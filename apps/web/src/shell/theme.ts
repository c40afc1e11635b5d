import type { Language } from '@sprout-arcade/locales';
import type { Theme } from '@sprout-arcade/play';
import { useLayoutEffect } from 'react';
import { preferences } from './preferences.js';
import { useMedia } from './use-media.js';
import { unavailableLanguages } from './use-messages.js';
import { useStore } from './use-store.js';

/** The theme on screen, for what CSS cannot colour. */
export function useTheme(): Exclude<Theme, 'system'> {
  const { theme } = useStore(preferences);
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return theme === 'system' ? system : theme;
}

/** Keeps the page in step with the chosen theme, and with the language on screen. */
export function useAppliedPreferences(shown: Language): void {
  const { theme } = useStore(preferences);
  const language = useStore(unavailableLanguages).includes(shown) ? 'en' : shown;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = language;
  }, [theme, language]);
}

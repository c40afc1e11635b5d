import { LANGUAGES, type Language } from '@sprout-arcade/locales';
import * as z from 'zod/mini';
import { jsonFormat } from './format.js';
import type { Host } from './host.js';
import { createSettings, type SettingsStore } from './settings.js';

/** The themes on offer, in menu order. */
export const THEMES = ['system', 'light', 'dark'] as const;

/** A choice of light or dark, or to follow the system. */
export type Theme = (typeof THEMES)[number];

interface Preferences {
  readonly theme: Theme;
  readonly sound: boolean;
  readonly language: Language;
}

const DEFAULTS: Preferences = { theme: 'system', sound: true, language: 'en' };

/** The settings that hold in every game, remembered between visits. */
export function createPreferences(host: Host): SettingsStore<Preferences> {
  const format = jsonFormat<Preferences>(
    z.object({
      theme: z.enum(THEMES),
      sound: z._default(z.boolean(), DEFAULTS.sound),
      language: z._default(z.enum(LANGUAGES), DEFAULTS.language),
    }),
  );
  return createSettings(host, 'preferences.json', format, DEFAULTS);
}

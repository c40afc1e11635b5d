import { LANGUAGES, matchLanguage, type Language } from '@sprout-arcade/locales';
import * as z from 'zod/mini';
import type { Host } from './host.js';
import { createSettings, settingsFormat, type SettingsStore } from './settings.js';
import { createStore } from './store.js';
import type { StoredFormat } from './stored-format.js';

/** The themes on offer, in menu order. */
export const THEMES = ['system', 'light', 'dark'] as const;

/** A choice of light or dark, or to follow the system. */
export type Theme = (typeof THEMES)[number];

interface Preferences {
  readonly theme: Theme;
  readonly sound: boolean;
  readonly language: Language;
}

/** The language is stored only once it is chosen, so that saving another setting does not fix it. */
type Stored = Omit<Preferences, 'language'> & { readonly language?: Language | undefined };

const DEFAULTS: Stored = { theme: 'system', sound: true };

/** The stored preferences. */
export function preferencesFormat(): StoredFormat<Stored> {
  return settingsFormat<Stored>(
    /^preferences\.json$/,
    z.object({
      theme: z.enum(THEMES),
      sound: z._default(z.boolean(), DEFAULTS.sound),
      language: z.optional(z.enum(LANGUAGES)),
    }),
  );
}

/**
 * The settings that hold in every game, remembered between visits. Until the player chooses a
 * language, it follows `deviceLanguages`: BCP 47 tags, the most wanted first.
 */
export function createPreferences(
  host: Host,
  deviceLanguages: readonly string[] = [],
): SettingsStore<Preferences> {
  const stored = createSettings(host, 'preferences.json', preferencesFormat(), DEFAULTS);
  function current(): Preferences {
    const { language = matchLanguage(deviceLanguages), ...rest } = stored.getState();
    return { ...rest, language };
  }
  const [store, setState] = createStore(current());
  stored.subscribe(() => setState(current()));
  return { ...stored, ...store };
}

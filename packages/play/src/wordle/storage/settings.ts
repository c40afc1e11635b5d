import * as z from 'zod/mini';
import type { Host } from '../../host.js';
import { createSettings, settingsFormat, type SettingsStore } from '../../settings.js';
import type { StoredFormat } from '../../stored-format.js';
import { GAME_LANGUAGES, type GameLanguage } from '../control/language.js';

/** The item that holds the settings. */
export const SETTINGS_ITEM = 'wordle-settings.json';

/** Sproutle's switches, in menu order. */
export const SETTING_NAMES = ['hard', 'colourBlind'] as const;

/** Whether each switch is on, and the words' language once the player has chosen one. */
export type WordleSettings = Readonly<Record<(typeof SETTING_NAMES)[number], boolean>> & {
  readonly language?: GameLanguage;
};

/** The stored switches. */
export function switchesFormat(): StoredFormat<WordleSettings> {
  const schema = z.object({
    hard: z.boolean(),
    colourBlind: z.boolean(),
    language: z.optional(z.enum(GAME_LANGUAGES)),
  });
  return settingsFormat(/^wordle-settings\.json$/, schema);
}

/** Sproutle's switches, remembered between visits. */
export function createWordleSettings(host: Host): SettingsStore<WordleSettings> {
  return createSettings(host, SETTINGS_ITEM, switchesFormat(), {
    hard: false,
    colourBlind: false,
  });
}

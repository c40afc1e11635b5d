import * as z from 'zod/mini';
import type { Host } from '../../host.js';
import { createSettings, settingsFormat, type SettingsStore } from '../../settings.js';
import type { StoredFormat } from '../../stored-format.js';

/** Sproutle's switches, in menu order. */
export const SETTING_NAMES = ['hard', 'colourBlind'] as const;

/** Whether each switch is on. */
export type WordleSettings = Readonly<Record<(typeof SETTING_NAMES)[number], boolean>>;

/** The stored switches. */
export function switchesFormat(): StoredFormat<WordleSettings> {
  const schema = z.object({ hard: z.boolean(), colourBlind: z.boolean() });
  return settingsFormat(/^wordle-settings\.json$/, schema);
}

/** Sproutle's switches, remembered between visits. */
export function createWordleSettings(host: Host): SettingsStore<WordleSettings> {
  return createSettings(host, 'wordle-settings.json', switchesFormat(), {
    hard: false,
    colourBlind: false,
  });
}

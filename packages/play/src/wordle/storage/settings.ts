import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { createSettings, type SettingsStore } from '../../settings.js';

/** Sproutle's switches, in menu order. */
export const SETTING_NAMES = ['hard', 'colourBlind'] as const;

/** Whether each switch is on. */
export type WordleSettings = Readonly<Record<(typeof SETTING_NAMES)[number], boolean>>;

const format = jsonFormat<WordleSettings>(
  z.object({ hard: z.boolean(), colourBlind: z.boolean() }),
);

/** Sproutle's switches, remembered between visits. */
export function createWordleSettings(host: Host): SettingsStore<WordleSettings> {
  return createSettings(host, 'wordle-settings.json', format, { hard: false, colourBlind: false });
}

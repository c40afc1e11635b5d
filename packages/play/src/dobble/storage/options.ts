import { BOT_LEVELS, MAX_PLAYERS, WAYS } from '@sprout-arcade/dobble-core';
import * as z from 'zod/mini';
import type { Host } from '../../host.js';
import { createSettings, settingsFormat, type SettingsStore } from '../../settings.js';
import type { StoredFormat } from '../../stored-format.js';
import {
  COMPANIES,
  DEFAULT_OPTIONS,
  MAX_PEOPLE,
  type DeckId,
  type DobbleOptions,
} from '../control/options.js';

/** Checks stored options. */
export function optionsSchema(): z.ZodMiniType<DobbleOptions> {
  return z.object({
    company: z.enum(COMPANIES),
    bots: z.int().check(z.gte(1), z.lt(MAX_PLAYERS)),
    level: z.enum(BOT_LEVELS),
    people: z.int().check(z.gte(2), z.lte(MAX_PEOPLE)),
    way: z.enum(WAYS),
    // Any name will do, since `resolveSetup` replaces a deck that is not on offer.
    deck: z.custom<DeckId>((id) => typeof id === 'string'),
    perCard: z.int().check(z.positive()),
    length: z.enum(['short', 'whole']),
  });
}

/** The stored options. */
export function optionsFormat(): StoredFormat<DobbleOptions> {
  return settingsFormat(/^dobble-options\.json$/, optionsSchema());
}

/** The options that the player chose last, in any tab. */
export function openOptions(host: Host): SettingsStore<DobbleOptions> {
  return createSettings(host, 'dobble-options.json', optionsFormat(), DEFAULT_OPTIONS);
}

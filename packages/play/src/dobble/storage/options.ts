import { BOT_LEVELS, MAX_PLAYERS, WAYS } from '@sprout-arcade/dobble-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import { COMPANIES, MAX_PEOPLE, type DeckId, type DobbleOptions } from '../control/options.js';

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

/** Where the player's choices wait between visits. */
export function openOptionsSlot(host: Host): Slot<DobbleOptions> {
  return openSlot(host, 'dobble-options.json', jsonFormat(optionsSchema()));
}

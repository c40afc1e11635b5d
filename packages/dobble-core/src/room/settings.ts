import { createRandom, type Seed } from '@sprout-arcade/random';
import * as z from 'zod/mini';
import { largestDeck } from '../offers.js';
import { WAYS, type Way } from '../ways/table.js';
import { ROOM_LIMITS } from './limits.js';

/** What the host chooses. Cards hold symbol numbers, which each client looks up in `symbols`. */
export interface RoomSettings {
  readonly way: Way;
  readonly symbolsPerCard: number;
  /** A larger deck is cut down to this many cards. */
  readonly maxCards: number;
  /** The name and size of a set that the clients have, or the host's own words. */
  readonly symbols:
    { readonly set: string; readonly count: number } | { readonly words: readonly string[] };
}

const between = (least: number, most: number): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most));

const word = z
  .string()
  .check(z.maxLength(ROOM_LIMITS.wordLength), z.regex(/^[^\p{Cc}\p{Cs}]+$/u), z.regex(/\S/));

/** Settings as they are sent and stored. */
export const settingsSchema: z.ZodMiniType<RoomSettings> = z.object({
  way: z.enum(WAYS),
  symbolsPerCard: between(ROOM_LIMITS.fewestPerCard, ROOM_LIMITS.mostPerCard),
  maxCards: between(2 * ROOM_LIMITS.fewestPlayers + 1, ROOM_LIMITS.symbols),
  symbols: z.union([
    z.object({
      set: z.string().check(z.regex(/^[a-z\d-]{1,32}$/)),
      count: between(1, ROOM_LIMITS.symbols),
    }),
    z.object({
      words: z.array(word).check(
        z.maxLength(ROOM_LIMITS.symbols),
        // A word that is listed twice would give two cards a second match.
        z.refine((words) => new Set(words.map((text) => text.normalize())).size === words.length),
      ),
    }),
  ]),
});

/** The cards that a game with these settings is dealt from. There may be too few to play. */
export function roomDeck(
  { symbols, symbolsPerCard, maxCards }: RoomSettings,
  seed: Seed,
): number[][] {
  const count = 'words' in symbols ? symbols.words.length : symbols.count;
  return createRandom(seed).shuffle(largestDeck(count, symbolsPerCard)).slice(0, maxCards);
}

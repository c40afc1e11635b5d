import * as z from 'zod/mini';
import { WAYS, type Way } from '../ways/table.js';
import { ROOM_LIMITS } from './limits.js';

/** What the host chooses. Cards hold symbol numbers, which each client looks up in `symbols`. */
export interface RoomSettings {
  readonly way: Way;
  readonly symbolsPerCard: number;
  /** A larger deck is cut down to this many cards. */
  readonly maxCards: number;
  /**
   * The name and size of a set that the clients have, or the host's own words. A set named `deck:ID`
   * is one that clients fetch. Release 1.0.0 cannot read such a name, and so shows no wrong cards.
   */
  readonly symbols:
    { readonly set: string; readonly count: number } | { readonly words: readonly string[] };
  /** Groups of symbols of which no two are dealt together, as `poolOf` gives them. */
  readonly alike?: readonly (readonly number[])[];
}

/** What the name of a fetched set starts with. */
export const DECK_PREFIX = 'deck:';

/** Each side of a symbol can be alike by its word and by its picture. */
const MOST_ALIKE = 4 * ROOM_LIMITS.deckSymbols;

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
      set: z.string().check(z.regex(new RegExp(String.raw`^${DECK_PREFIX}[\w-]{1,32}$`))),
      count: between(1, ROOM_LIMITS.deckSymbols),
    }),
    z.object({
      words: z.array(word).check(
        z.maxLength(ROOM_LIMITS.symbols),
        // A word that is listed twice would give two cards a second match.
        z.refine((words) => new Set(words.map((text) => text.normalize())).size === words.length),
      ),
    }),
  ]),
  alike: z.optional(
    z
      .array(z.array(between(0, ROOM_LIMITS.deckSymbols - 1)).check(z.minLength(2)))
      .check(z.refine((groups) => groups.flat().length <= MOST_ALIKE)),
  ),
});

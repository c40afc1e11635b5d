import * as z from 'zod/mini';

/** A word and a clue that a pupil put together, each as its place in the list. */
export type Match = readonly [word: number, clue: number];

/** A move as it is kept. `word` is the place in the list of the word whose turn it was. */
export type Step = { readonly word: number } & (
  | { readonly type: 'spell'; readonly text: string }
  | { readonly type: 'match'; readonly match: Match }
  | { readonly type: 'show' | 'unheard' }
);

/** All that one pupil has done. Every view and result is worked out from this. */
export interface Play {
  /** From 0 to 2³² − 1. It decides the order of the words, and the cards. */
  readonly seed: number;
  readonly steps: readonly Step[];
}

const place = z.int().check(z.gte(0));

/** A pupil's steps, as they are stored. */
export const stepsSchema: z.ZodMiniType<readonly Step[]> = z.array(
  z.discriminatedUnion('type', [
    z.object({ word: place, type: z.literal('spell'), text: z.string() }),
    z.object({ word: place, type: z.literal('match'), match: z.tuple([place, place]) }),
    z.object({ word: place, type: z.enum(['show', 'unheard']) }),
  ]),
);

/** A play, as it is stored. */
export const playSchema: z.ZodMiniType<Play> = z.object({ seed: z.uint32(), steps: stepsSchema });

import { GUESS_LIMIT, type ScoredGuess } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../../format.js';
import type { Host } from '../../../host.js';
import { openSlot, type Slot } from '../../../slot.js';
import type { StoredFormat } from '../../../stored-format.js';
import type { GameLanguage } from '../../control/language.js';
import { resultsSchema } from '../../storage/schemas.js';
import { wordSchema } from './schemas.js';

/** What the helper has been told of a game played elsewhere. */
export interface HelperClues {
  /** The words' length. The player may choose it until the first word fixes it. */
  readonly length: number;
  readonly hard: boolean;
  /** Whether obscure words may be suggested. */
  readonly anyWord: boolean;
  readonly rows: readonly ScoredGuess[];
}

const cluesSchema = z
  .object({
    length: z.int().check(z.gte(4), z.lte(8)),
    hard: z.boolean(),
    anyWord: z.boolean(),
    rows: z
      .array(z.object({ guess: wordSchema, results: resultsSchema }))
      .check(z.maxLength(GUESS_LIMIT)),
  })
  .check(
    z.refine(({ length, rows }) =>
      rows.every(({ guess, results }) => guess.length === length && results.length === length),
    ),
  );

/** One language's clues. An import brings its own only where this device has no game under way. */
export const cluesFormat: StoredFormat<HelperClues> = {
  ...jsonFormat<HelperClues>(cluesSchema),
  kind: 'boards',
  names: /^wordle-helper\/[a-z]+\.json$/,
  merge: (mine, theirs) => (mine.rows.length === 0 && theirs.rows.length > 0 ? theirs : mine),
};

/** The clues are stored, since a phone may drop the page while its owner is on the other site. */
export function openClues(host: Host, language: GameLanguage): Slot<HelperClues> {
  return openSlot(host, `wordle-helper/${language}.json`, cluesFormat);
}

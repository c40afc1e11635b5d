import type { LetterRules } from '../letter-rules.js';

/** How the next guess is to be chosen. */
export interface AdviceOptions {
  /** Every guess must use the clues so far. */
  readonly hard?: boolean;
  /** Suggest the very best word, however obscure. Only everyday words are suggested by default. */
  readonly anyWord?: boolean;
}

/** First guesses that a longer search chose: normal, hard, and then those two with any word. */
export type Openers = readonly [string, string, string, string];

/** Every legal word of a game whose answers are not known. It is plain data, for a worker to be sent. */
export interface Lexicon {
  /** Of one length, from 4 to 8 letters. No two are alike under `rules`. */
  readonly words: readonly string[];
  /** How likely each word is to be hidden, relative to the others. All are above 0. */
  readonly weights: readonly number[];
  /** Whether each word is familiar enough to suggest. */
  readonly everyday: readonly boolean[];
  readonly rules?: LetterRules;
  readonly openers?: Openers;
}

/** The stored first guess for a way of playing, if the lexicon has any. */
export function openerOf(
  { openers }: Lexicon,
  { hard, anyWord }: AdviceOptions,
): string | undefined {
  return openers?.[(anyWord ? 2 : 0) + (hard ? 1 : 0)];
}

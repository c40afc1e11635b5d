import type { Entry } from '../list.js';
import { keyOf } from '../text.js';

/** Of one length for every word, since a word's length would be a help. */
const BLANK = '_____';

/** Scripts that put no spaces between words. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;

/** A word, or one letter where words cannot be told apart. */
const PIECE = new RegExp(
  String.raw`(${UNSPACED}\p{M}*|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+)`,
  'u',
);

/** With fewer other words, a clue is a translation that is spelt alike, as "le bus" is of "bus". */
const FEWEST_OTHERS = 2;

const piecesOf = (parts: readonly string[]): string[] =>
  parts.filter((_, at) => at % 2 === 1).map((piece) => keyOf(piece));

/** A clue to spell from: a sentence that holds its word has a blank in the word's place. */
export function blankedClue({ word, clue }: Entry): string {
  // The pieces are at the odd places, and what lies between them at the even ones.
  const parts = clue.split(PIECE);
  const [sought, held] = [piecesOf(word.split(PIECE)), piecesOf(parts)];
  let others = held.length;
  for (let at = 0; at < held.length && sought.length > 0; at++) {
    if (!sought.every((piece, offset) => piece === held[at + offset])) continue;
    parts.fill('', 2 * at + 1, 2 * (at + sought.length));
    parts[2 * at + 1] = BLANK;
    others -= sought.length;
    at += sought.length - 1;
  }
  return others < FEWEST_OTHERS ? clue : parts.join('');
}

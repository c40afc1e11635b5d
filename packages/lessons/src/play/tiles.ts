import {
  scoreGuess,
  spellWord,
  type GuessResult,
  type LetterRules,
} from '@sprout-arcade/wordle-core';
import { withPlainMarks } from '../text.js';

/** One attempt as Sproutle's tiles, in reading order. It may be longer or shorter than the word. */
export interface TileRow {
  readonly letters: readonly string[];
  readonly results: readonly GuessResult[];
}

/** How many tiles a word has, and what stands ready before each and after the last. */
export interface Shape {
  readonly length: number;
  readonly marks: readonly string[];
}

/** The empty tiles of a word. */
export function shapeOf(word: string, rules: LetterRules): Shape {
  const { letters, marks } = spellWord(withPlainMarks(word), rules);
  return { length: letters.length, marks };
}

/** Scores an attempt of any length, by filling out the shorter with what matches nothing. */
export function scoreAttempt(attempt: string, word: string, rules: LetterRules): TileRow {
  const { letters } = spellWord(withPlainMarks(attempt), rules);
  const excess = letters.length - shapeOf(word, rules).length;
  // Tidy text has no control codes, and each counts as one letter.
  const results = scoreGuess(
    withPlainMarks(attempt) + '\0'.repeat(Math.max(-excess, 0)),
    withPlainMarks(word) + '\x01'.repeat(Math.max(excess, 0)),
    rules,
  );
  return { letters, results: results.slice(0, letters.length) };
}

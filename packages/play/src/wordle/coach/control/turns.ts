import { isWin, scoreGuess, type LetterRules, type ScoredGuess } from '@sprout-arcade/wordle-core';
import type { Candidates } from '@sprout-arcade/wordle-core/advice';
import type { Comparison } from './comparison.js';
import { luckOf } from './ratings.js';
import { splitWords } from './split-words.js';

/** One guess of a finished game. The counts and the luck are there from the start. */
export interface Turn extends ScoredGuess {
  readonly before: number;
  /** 0 once the word is found. */
  readonly after: number;
  /** The words that `after` counts. In Sproutle's own games, all are equally likely. */
  readonly remaining: Candidates;
  readonly luck: number;
  /** Absent until it is estimated, and always in a game that is not the classic one. */
  readonly comparison?: Comparison;
}

/** Each board's turns. */
export type Review = readonly (readonly Turn[])[];

/** What each guess left of some words, and how lucky that was. */
export function countTurns(
  words: readonly string[],
  history: readonly ScoredGuess[],
  weightOf: (word: string) => number = () => 1,
  rules?: LetterRules,
): Turn[] {
  const weigh = (some: readonly string[]): number => some.reduce((sum, w) => sum + weightOf(w), 0);
  let rest = words;
  return history.map((clue) => {
    const before = rest.length;
    const classes = splitWords(clue.guess, rest, rules);
    const win = scoreGuess(clue.guess, clue.guess, rules).join();
    const outcomes = Array.from(classes, ([feedback, some]) => {
      const weight = weigh(some);
      return { weight, left: feedback === win ? 0 : weight };
    });
    rest = isWin(clue) ? [] : (classes.get(clue.results.join()) ?? []);
    const remaining = { likely: rest, others: [] };
    return { ...clue, before, after: rest.length, remaining, luck: luckOf(outcomes, weigh(rest)) };
  });
}

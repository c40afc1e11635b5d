import { foldWord, isWin } from '@sprout-arcade/wordle-core';
import { createAdviser, type Candidates, type Forecast } from '@sprout-arcade/wordle-core/advice';
import { findClash } from '@sprout-arcade/wordle-core/solver';
import type { OutsideRequest } from './request.js';

/** The next guess and the words that fit or, where none does, any clues that contradict each other. */
export type Help =
  | (Candidates & {
      readonly guess: string;
      /** Absent before the first guess, where it would take longer than the advice, and after a win. */
      readonly forecast?: Forecast;
    })
  | { readonly clash: readonly number[] };

/** Advice on a game played elsewhere. */
export function adviseOutside({ lexicon, history, hard, anyWord }: OutsideRequest): Help {
  const adviser = createAdviser(lexicon);
  const guess = adviser.suggest(history, { hard, anyWord });
  if (guess === undefined) {
    const folded = history.map((clue) => ({ ...clue, guess: foldWord(clue.guess, lexicon.rules) }));
    return { clash: findClash(folded) };
  }
  const isUnderWay = history.length > 0 && !history.some(isWin);
  const forecast = isUnderWay ? adviser.forecast(history, guess, { hard }) : undefined;
  return { guess, ...adviser.candidates(history), forecast };
}

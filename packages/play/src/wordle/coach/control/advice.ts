import {
  findIgnoredClue,
  fitsClues,
  GUESS_LIMIT,
  isWin,
  type ScoredGuess,
} from '@sprout-arcade/wordle-core';
import { createSolver } from '@sprout-arcade/wordle-core/solver';
import { estimateGuess, evaluateStoredOpener, refineEvaluation, SLICES_MS } from './evaluation.js';
import { isSure, type Evaluation } from './ratings.js';
import { listsOf, type CoachRequest } from './request.js';
import { findUsefulLetter, type UsefulLetter } from './useful-letter.js';

/** What to do next on one board. */
export interface Advice {
  readonly board: number;
  readonly remaining: readonly string[];
  readonly letter?: UsefulLetter;
  readonly best: Evaluation;
}

const wordsThatFit = (words: readonly string[], history: readonly ScoredGuess[]): string[] =>
  words.filter((word) => fitsClues(word, history));

/** Advice for the open board with the fewest words left: first a quick one, then better ones. */
export function* advise(request: CoachRequest, now: () => number): Generator<Advice> {
  const { hard, limit } = request;
  const lists = listsOf(request);
  const [nearest] = request.boards
    .map((history, board) => ({ history, board, remaining: wordsThatFit(lists.answers, history) }))
    .filter(({ history }) => !history.some(isWin))
    .sort((a, b) => a.remaining.length - b.remaining.length);
  if (!nearest) return;
  const { history, board, remaining } = nearest;

  // The solver allows six guesses in all. In a longer game it is not shown the earliest clues, so
  // that it has as many guesses left as the player. Those clues have already narrowed its lists.
  const known = [...request.words.answers, ...request.words.guesses];
  const guesses = hard ? known.filter((word) => !findIgnoredClue(word, history)) : known;
  const solver = createSolver({ answers: remaining, guesses });
  const position = solver.position(history.slice(limit - GUESS_LIMIT), { hard });
  const hasMoreTime = limit - history.length > GUESS_LIMIT;

  const facts = { board, remaining, letter: findUsefulLetter(remaining, history) };
  const stored = history.length === 0 ? evaluateStoredOpener(position, lists, hard) : null;
  let best = stored ?? estimateGuess(position);
  const suggestion = (): Advice => ({
    ...facts,
    best: { ...best, isExact: best.isExact && (isSure(best) || !hasMoreTime) },
  });
  yield suggestion();
  // A stored opener had a far longer search than one here could, so it is not refined.
  for (const ms of stored ? [] : SLICES_MS) {
    best = refineEvaluation(position, best, { ms, now });
    yield suggestion();
    if (best.isExact) return;
  }
}

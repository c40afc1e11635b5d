import {
  findIgnoredClue,
  fitsClues,
  GUESS_LIMIT,
  isWin,
  type ScoredGuess,
} from '@sprout-arcade/wordle-core';
import { createSolver, findClash } from '@sprout-arcade/wordle-core/solver';
import { isSure, type Outlook } from './marks.js';
import { listsOf, type CoachOrder } from './order.js';
import { estimateOutlook, sharpenOutlook, SLICES_MS, storedOutlook } from './outlook.js';
import { findUsefulLetter, type UsefulLetter } from './useful-letter.js';

/** What to do next on one board. */
export interface Suggestion {
  readonly board: number;
  readonly remaining: readonly string[];
  /** Whether no usual answer fits, so that these are words that may only be guessed. */
  readonly isRare: boolean;
  readonly letter?: UsefulLetter;
  readonly best: Outlook;
}

/** A suggestion or, where no word fits, the clues that contradict each other, if any do. */
export type Advice = Suggestion | { readonly clash: readonly number[] };

const wordsThatFit = (words: readonly string[], history: readonly ScoredGuess[]): string[] =>
  words.filter((word) => fitsClues(word, history));

/** Advice for the open board with the fewest words left: first a quick one, then sharper ones. */
export function* advise(order: CoachOrder, now: () => number): Generator<Advice> {
  const { hard, limit } = order;
  const lists = listsOf(order);
  const [nearest] = order.boards
    .map((history, board) => ({ history, board, usual: wordsThatFit(lists.answers, history) }))
    .filter(({ history }) => !history.some(isWin))
    .sort((a, b) => a.usual.length - b.usual.length);
  if (!nearest) return;
  const { history, board, usual } = nearest;
  const isRare = usual.length === 0;
  const remaining = isRare ? wordsThatFit(order.words.guesses, history) : usual;
  if (remaining.length === 0) {
    yield { clash: findClash(history) };
    return;
  }

  // The solver counts six guesses from its first clue. A longer game's earliest clues are kept
  // from it, and reach it only through the lists.
  const known = [...order.words.answers, ...order.words.guesses];
  const guesses = hard ? known.filter((word) => !findIgnoredClue(word, history)) : known;
  const solver = createSolver({ answers: remaining, guesses });
  const position = solver.position(history.slice(limit - GUESS_LIMIT), { hard });
  const hasMoreTime = limit - history.length > GUESS_LIMIT;

  const facts = { board, remaining, isRare, letter: findUsefulLetter(remaining, history) };
  const stored = history.length === 0 ? storedOutlook(position, lists, hard) : null;
  let best = stored ?? estimateOutlook(position);
  const suggestion = (): Suggestion => ({
    ...facts,
    best: { ...best, isExact: best.isExact && (isSure(best) || !hasMoreTime) },
  });
  yield suggestion();
  // A stored opener has had far longer than can be spent here.
  for (const ms of stored ? [] : SLICES_MS) {
    best = sharpenOutlook(position, best, { ms, now });
    yield suggestion();
    if (best.isExact) return;
  }
}

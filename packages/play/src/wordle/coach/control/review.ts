import { isWin, scoreGuess, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { createSolver, type Position } from '@sprout-arcade/wordle-core/solver';
import { estimateGuess, evaluateStoredOpener, refineEvaluation, SLICES_MS } from './evaluation.js';
import { isSure, isWorse, luckOf, type Evaluation } from './ratings.js';
import { listsOf, type CoachRequest } from './request.js';

/** The player's word beside the best. Invariant: `best` is never the worse of the two. */
export interface Comparison {
  readonly yours: Evaluation;
  readonly best: Evaluation;
}

/** One guess of a finished game. The counts and the luck are exact from the start. */
export interface Turn extends ScoredGuess {
  readonly before: number;
  /** 0 once the word is found. */
  readonly after: number;
  readonly luck: number;
  /** Absent until it is estimated, and always in a game that is not the classic one. */
  readonly comparison?: Comparison;
}

/** Each board's turns. */
export type Review = readonly (readonly Turn[])[];

/** The search for one turn's best guess, and what it has found so far. */
interface TurnSearch {
  readonly position: Position;
  /** Whether `best` is the stored opener, which had a far longer search than one here could. */
  readonly isStored: boolean;
  comparison: Comparison;
}

function countTurns(answers: readonly string[], history: readonly ScoredGuess[]): Turn[] {
  let remaining = answers;
  return history.map((clue) => {
    const feedbacks = remaining.map((word) => scoreGuess(clue.guess, word).join());
    const sizes = new Map<string, number>();
    for (const feedback of feedbacks) sizes.set(feedback, (sizes.get(feedback) ?? 0) + 1);
    sizes.delete(scoreGuess(clue.guess, clue.guess).join());
    const leftByAnswer = feedbacks.map((feedback) => sizes.get(feedback) ?? 0);
    remaining = remaining.filter((_, at) => feedbacks[at] === clue.results.join());
    const after = isWin(clue) ? 0 : remaining.length;
    return { ...clue, before: feedbacks.length, after, luck: luckOf(leftByAnswer, after) };
  });
}

/** Pairs two evaluations. A proof about either may settle the other, and the better one is `best`. */
function compare(yours: Evaluation, best: Evaluation): Comparison {
  if (!isWorse(yours, best)) {
    const isExact = yours.isExact || best.isExact;
    return { yours: { ...yours, isExact }, best: { ...yours, isExact: best.isExact } };
  }
  if (yours.guess === best.guess) return { yours: best, best };
  const isHopeless = best.isExact && !isSure(best);
  return { yours: { ...yours, isExact: yours.isExact || isHopeless }, best };
}

/** Gives one of a turn's proofs a slice of time, and says whether it needed it. */
function refine(
  search: TurnSearch,
  side: keyof Comparison,
  ms: number,
  now: () => number,
): boolean {
  const known = search.comparison[side];
  if (known.isExact || (side === 'best' && search.isStored)) return false;
  const first = side === 'yours' ? known.guess : undefined;
  const refined = refineEvaluation(search.position, known, { first, ms, now });
  const { yours, best } = search.comparison;
  search.comparison = side === 'yours' ? compare(refined, best) : compare(yours, refined);
  return true;
}

/** Reviews of a finished game, each more exact than the last: counts, then estimates, then proofs. */
export function* review(request: CoachRequest, now: () => number): Generator<Review> {
  const { hard } = request;
  const lists = listsOf(request);
  const counted = request.boards.map((history) => countTurns(lists.answers, history));
  yield counted;
  const [turns] = counted;
  if (!request.isClassic || !turns) return;

  const solver = createSolver(lists);
  const searches: TurnSearch[] = [];
  const latest = (): Review => [
    turns.map((turn, index) => ({ ...turn, comparison: searches[index]?.comparison })),
  ];
  for (const [index, { guess }] of turns.entries()) {
    const position = solver.position(turns.slice(0, index), { hard });
    const stored = index === 0 ? evaluateStoredOpener(position, lists, hard) : null;
    const best = stored ?? estimateGuess(position);
    const comparison = compare(estimateGuess(position, guess), best);
    searches.push({ position, isStored: stored !== null, comparison });
    yield latest();
  }

  // Later turns have fewer words, so their proofs come soonest.
  for (const ms of SLICES_MS) {
    for (const search of [...searches].reverse()) {
      if (refine(search, 'best', ms, now)) yield latest();
      if (refine(search, 'yours', ms, now)) yield latest();
    }
  }
}

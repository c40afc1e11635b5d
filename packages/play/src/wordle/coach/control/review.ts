import { createSolver, type Position } from '@sprout-arcade/wordle-core/solver';
import {
  estimateGuess,
  evaluateStored,
  evaluateStoredOpener,
  refineEvaluation,
  SLICES_MS,
} from './evaluation.js';
import { isSure, isWorse, type Evaluation } from './ratings.js';
import { withReason, type Comparison } from './comparison.js';
import { storedTurns } from './openings.js';
import { listsOf, type CoachRequest } from './request.js';
import { countTurns, type Review } from './turns.js';

/** The search for one turn's best guess, and what it has found so far. */
interface TurnSearch {
  readonly position: Position;
  /** How many guesses came before. */
  readonly spent: number;
  /** Whether `best` is the stored opener, which had a far longer search than one here could. */
  readonly isStored: boolean;
  comparison: Comparison;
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
  side: 'yours' | 'best',
  ms: number,
  now: () => number,
): boolean {
  const known = search.comparison[side];
  if (known.isExact || (side === 'best' && search.isStored)) return false;
  const first = side === 'yours' ? known.guess : undefined;
  const refined = refineEvaluation(search.position, known, { first, ms, now });
  const { yours, best } = search.comparison;
  const comparison = side === 'yours' ? compare(refined, best) : compare(yours, refined);
  search.comparison = withReason(comparison, {
    words: search.position.remaining,
    spent: search.spent,
  });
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
  const opening = storedTurns(lists, turns, hard);
  const searches: TurnSearch[] = [];
  const latest = (): Review => [
    turns.map((turn, index) => ({ ...turn, comparison: searches[index]?.comparison })),
  ];
  for (const [index, { guess }] of turns.entries()) {
    const position = solver.position(turns.slice(0, index), { hard });
    const stored = index === 0 ? evaluateStoredOpener(position, lists, hard) : null;
    const best =
      stored ?? evaluateStored(position, opening[index]?.best) ?? estimateGuess(position);
    const yours = evaluateStored(position, opening[index]?.yours) ?? estimateGuess(position, guess);
    const situation = { words: position.remaining, spent: index };
    const comparison = withReason(compare(yours, best), situation);
    searches.push({ position, spent: index, isStored: stored !== null, comparison });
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

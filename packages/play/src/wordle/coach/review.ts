import { isWin, scoreGuess, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { createSolver, type Position } from '@sprout-arcade/wordle-core/solver';
import { isSure, isWorse, luckOf, type Outlook } from './marks.js';
import { listsOf, type CoachOrder } from './order.js';
import { estimateOutlook, sharpenOutlook, SLICES_MS, storedOutlook } from './outlook.js';

/** The player's word beside the best. Invariant: `best` is never the worse of the two. */
export interface Comparison {
  readonly yours: Outlook;
  readonly best: Outlook;
}

/** One guess, looked back on. The counts and the luck are exact from the start. */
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

/** A turn's search, as it stands. */
interface Study {
  readonly position: Position;
  /** Whether `best` is the stored opener, which has had far longer than can be spent here. */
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

/** Lets each outlook profit from what is known of the other. */
function compare(yours: Outlook, best: Outlook): Comparison {
  if (!isWorse(yours, best)) {
    const isExact = yours.isExact || best.isExact;
    return { yours: { ...yours, isExact }, best: { ...yours, isExact: best.isExact } };
  }
  if (yours.guess === best.guess) return { yours: best, best };
  const isHopeless = best.isExact && !isSure(best);
  return { yours: { ...yours, isExact: yours.isExact || isHopeless }, best };
}

/** Gives one of a turn's proofs a slice of time, and says whether it needed it. */
function sharpen(study: Study, side: keyof Comparison, ms: number, now: () => number): boolean {
  const known = study.comparison[side];
  if (known.isExact || (side === 'best' && study.isStored)) return false;
  const first = side === 'yours' ? known.guess : undefined;
  const sharper = sharpenOutlook(study.position, known, { first, ms, now });
  const { yours, best } = study.comparison;
  study.comparison = side === 'yours' ? compare(sharper, best) : compare(yours, sharper);
  return true;
}

/** Reviews of a finished game, each sharper than the last: counts, then estimates, then proofs. */
export function* review(order: CoachOrder, now: () => number): Generator<Review> {
  const { hard } = order;
  const lists = listsOf(order);
  const counted = order.boards.map((history) => countTurns(lists.answers, history));
  yield counted;
  const [turns] = counted;
  if (!order.isClassic || !turns) return;

  const solver = createSolver(lists);
  const studies: Study[] = [];
  const latest = (): Review => [
    turns.map((turn, index) => ({ ...turn, comparison: studies[index]?.comparison })),
  ];
  for (const [index, { guess }] of turns.entries()) {
    const position = solver.position(turns.slice(0, index), { hard });
    const stored = index === 0 ? storedOutlook(position, lists, hard) : null;
    const best = stored ?? estimateOutlook(position);
    const comparison = compare(estimateOutlook(position, guess), best);
    studies.push({ position, isStored: stored !== null, comparison });
    yield latest();
  }

  // Later turns have fewer words, so their proofs come soonest.
  for (const ms of SLICES_MS) {
    for (const study of [...studies].reverse()) {
      if (sharpen(study, 'best', ms, now)) yield latest();
      if (sharpen(study, 'yours', ms, now)) yield latest();
    }
  }
}

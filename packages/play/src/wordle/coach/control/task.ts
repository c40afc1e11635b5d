import type { Task, TaskWorker } from '../../../worker.js';
import { advise, type Advice } from './advice.js';
import { adviseOutside, type Help } from './outside-advice.js';
import { reviewOutside, type OutsideFacts, type OutsideReview } from './outside-review.js';
import type { CoachRequest, OutsideRequest } from './request.js';
import { review } from './review.js';
import { foldRequest, spellAdvice, spellReview } from './spelling.js';
import type { Review } from './turns.js';

/** What the coach has found so far. */
export interface Findings {
  /** After `failed`, whatever was found before still holds. `unloaded` means that no words came. */
  readonly status: 'thinking' | 'done' | 'failed' | 'unloaded';
  readonly advice: Advice | null;
  readonly review: Review | null;
  /** These two are only for a game played elsewhere. */
  readonly help: Help | null;
  readonly outside: OutsideFacts | null;
}

/** The coach's latest answer to a request. Each is more exact than the one before. */
export type CoachProgress =
  Pick<Findings, 'advice'> | Pick<Findings, 'review'> | Pick<Findings, 'help'> | OutsideReview;

/** A worker that serves `createCoachTask`. */
export type CoachWorker = TaskWorker<CoachRequest | OutsideRequest, void, CoachProgress>;

function* answersTo(
  asked: CoachRequest | OutsideRequest,
  now: () => number,
): Generator<CoachProgress> {
  if (asked.task === 'outside') {
    if (asked.answer === undefined) yield { help: adviseOutside(asked) };
    else yield* reviewOutside(asked, asked.answer);
    return;
  }
  const [request, spell] = foldRequest(asked);
  if (request.task === 'advise') {
    for (const advice of advise(request, now)) yield { advice: spellAdvice(advice, spell) };
  } else {
    for (const refined of review(request, now)) yield { review: spellReview(refined, spell) };
  }
}

/** The worker's task. It reports every answer as progress, and ends when no better one is to come. */
export function createCoachTask(
  now: () => number,
): Task<CoachRequest | OutsideRequest, void, CoachProgress> {
  return (asked, report) => {
    for (const answer of answersTo(asked, now)) report(answer);
  };
}

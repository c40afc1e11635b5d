import type { Task, TaskWorker } from '../../../worker.js';
import { advise, type Advice } from './advice.js';
import type { CoachRequest } from './request.js';
import { review, type Review } from './review.js';
import { foldRequest, spellAdvice, spellReview } from './spelling.js';

/** What the coach has found so far. */
export interface Findings {
  /** After `failed`, whatever was found before still holds. */
  readonly status: 'thinking' | 'done' | 'failed';
  readonly advice: Advice | null;
  readonly review: Review | null;
}

/** The coach's latest answer to a request. Each is more exact than the one before. */
export type CoachProgress = Pick<Findings, 'advice'> | Pick<Findings, 'review'>;

/** A worker that serves `createCoachTask`. */
export type CoachWorker = TaskWorker<CoachRequest, void, CoachProgress>;

/** The worker's task. It reports every answer as progress, and ends when no better one is to come. */
export function createCoachTask(now: () => number): Task<CoachRequest, void, CoachProgress> {
  return (asked, report) => {
    const [request, spell] = foldRequest(asked);
    if (request.task === 'advise') {
      for (const advice of advise(request, now)) report({ advice: spellAdvice(advice, spell) });
    } else {
      for (const refined of review(request, now)) report({ review: spellReview(refined, spell) });
    }
  };
}

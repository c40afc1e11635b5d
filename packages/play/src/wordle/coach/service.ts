import { advise, type Advice } from './advice.js';
import type { CoachOrder } from './order.js';
import { review, type Review } from './review.js';

/** What the coach has found so far. */
export interface Findings {
  /** After `failed`, whatever was found before still holds. */
  readonly status: 'thinking' | 'done' | 'failed';
  readonly advice: Advice | null;
  readonly review: Review | null;
}

/** What a worker does: it answers one order again and again, each time more exactly. */
export function serveCoach(
  order: CoachOrder,
  reply: (news: Partial<Findings>) => void,
  now: () => number,
): void {
  if (order.task === 'advise') for (const advice of advise(order, now)) reply({ advice });
  else for (const sharper of review(order, now)) reply({ review: sharper });
  reply({ status: 'done' });
}

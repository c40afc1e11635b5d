import type { SnakeState } from './state.js';

/** How long each number stays. */
const COUNT_MS = 600;

/** How long a person has to get ready. */
export const COUNTDOWN_MS = 3 * COUNT_MS;

/** The number that the countdown shows, or null. */
export function countdownNumber({ phase, waitMs }: SnakeState): number | null {
  return phase === 'countdown' ? Math.ceil(waitMs / COUNT_MS) : null;
}

/** The time left after a frame. However long the frame, it takes off at most one number's time. */
export function countDown(waitMs: number, elapsedMs: number): number {
  return Math.max(waitMs - Math.min(elapsedMs, COUNT_MS), 0);
}

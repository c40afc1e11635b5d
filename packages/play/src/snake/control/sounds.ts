import type { AppleColour } from '@sprout-arcade/snake-core';
import { countdownNumber } from './countdown.js';
import { isRunning, speedOf, type SnakeState } from './state.js';

/** Something worth hearing. An apple sounds by its colour. */
export type SnakeSound = AppleColour | 'count' | 'won' | 'crashed';

/** The top speed, in moves a second, at which apples make a sound. Above it they would be a buzz. */
const FASTEST_HEARD = 30;

/** The sound for a change of state. Scrubbing and starting afresh are silent. */
export function soundOf(before: SnakeState, after: SnakeState): SnakeSound | null {
  if (after.phase === 'countdown')
    return countdownNumber(after) === countdownNumber(before) ? null : 'count';
  const { status, colours } = after.game;
  if (!isRunning(before) || after.previous === before.previous) return null;
  if (after.phase === 'over' && status !== 'playing') return status === 'won' ? 'won' : 'crashed';
  const hasEaten = isRunning(after) && colours.length > before.game.colours.length;
  return hasEaten && speedOf(after) <= FASTEST_HEARD ? (colours.at(-1) ?? null) : null;
}

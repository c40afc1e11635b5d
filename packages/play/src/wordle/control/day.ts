import { dayNumber } from '@sprout-arcade/wordle-core';

/** The number of the day at a time. A clock that was never set reads as the first day. */
export function dayAt(time: number): number {
  return Math.max(dayNumber(new Date(time)), 0);
}

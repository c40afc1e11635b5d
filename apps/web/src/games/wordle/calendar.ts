import { dateOfDay, dayNumber } from '@sprout-arcade/wordle-core';

/** One page of the archive. */
interface Month {
  readonly days: readonly number[];
  /** How many days of its first week, which begins on Monday, belong to the month before. */
  readonly indent: number;
}

/** The month that holds a day. */
export function monthOf(day: number): Month {
  const date = dateOfDay(day);
  const first = day - date.getDate() + 1;
  const length = new Date(date.getFullYear(), date.getMonth() + 1, 0).getDate();
  return {
    days: Array.from({ length }, (_, index) => first + index),
    indent: (dateOfDay(first).getDay() + 6) % 7,
  };
}

/** A day that lies some months after another, or as near to that as the archive goes. */
export function stepMonths(day: number, months: number, today: number): number {
  const date = dateOfDay(day);
  const target = dayNumber(new Date(date.getFullYear(), date.getMonth() + months, 1, 12));
  return Math.min(Math.max(target, 0), today);
}

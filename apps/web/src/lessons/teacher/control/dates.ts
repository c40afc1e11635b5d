// Closing dates, as a date field writes them: in the teacher's own time zone.

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** The day of a time, such as `2027-01-08`. */
export function dayOf(ms: number): string {
  const date = new Date(ms);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** The last second of a day, or null if the text is no day. */
export function endOfDay(day: string): number | null {
  const ms = /^\d{4}-\d\d-\d\d$/.test(day) ? new Date(`${day}T23:59:59`).getTime() : NaN;
  return Number.isNaN(ms) ? null : ms;
}

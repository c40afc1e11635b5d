const FIRST_YEAR = 2022;
const DAY_MS = 86_400_000;

/** How many local calendar days a moment is after 1 January 2022, however the clocks have changed. */
export function dayNumber(moment: Date): number {
  // The local date is read as if it were in UTC, where every day is as long as any other.
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return (midnight - Date.UTC(FIRST_YEAR, 0, 1)) / DAY_MS;
}

/** Local noon on a numbered day. */
export function dateOfDay(day: number): Date {
  return new Date(FIRST_YEAR, 0, 1 + day, 12);
}

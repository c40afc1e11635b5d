/** As many as there are slots, so that the list fits wherever theirs does. */
const RUNS_PER_PAGE = 4;

/** Some of the earlier runs, newest first. Pages are counted from 0. */
export interface RunPage<Run> {
  readonly index: number;
  readonly runs: readonly Run[];
}

/** How many pages some runs take. An empty list has one. */
export function pageCountOf(runCount: number): number {
  return Math.max(1, Math.ceil(runCount / RUNS_PER_PAGE));
}

/** Reads one page. The page after the last is the first. */
export function readRunPage<Run>(
  runs: { readonly count: () => number; readonly range: (first: number, length: number) => Run[] },
  wanted: number,
): RunPage<Run> {
  const index = wanted % pageCountOf(runs.count());
  return { index, runs: runs.range(index * RUNS_PER_PAGE, RUNS_PER_PAGE) };
}

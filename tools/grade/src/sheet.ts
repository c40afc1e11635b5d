/** Tests that stand behind a line of a mark sheet. */
export interface Evidence {
  /** A folder under `packages/`. */
  readonly folder: string;
  /** How their full names begin: `file > group > test`. */
  readonly prefix: string;
  /** How many there must be, so that a deleted test is noticed. */
  readonly count: number;
}

/** One line of a mark sheet. It is earned whole or not at all. */
export type Line = { readonly title: string; readonly points: number; readonly note?: string } & (
  | { readonly by: 'tests'; readonly evidence: readonly Evidence[] }
  | { readonly by: 'style' | 'person' }
);

/** How one assignment is marked. */
export interface Sheet {
  readonly title: string;
  /** The folder under `packages/` whose style is judged. */
  readonly core: string;
  readonly lines: readonly Line[];
  /** What any style warning multiplies the total by. */
  readonly styleFactor?: number;
}

/** Names one package's tests by how their full names begin, and how many of them there are. */
export function testsIn(folder: string): (prefix: string, count?: number) => Evidence {
  return (prefix, count = 1) => ({ folder, prefix, count });
}

/** A line that is earned when all of some tests pass. */
export function line(title: string, points: number, ...evidence: Evidence[]): Line {
  return { title, points, by: 'tests', evidence };
}

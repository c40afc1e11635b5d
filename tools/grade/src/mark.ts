import type { Evidence, Line, Sheet } from './sheet.js';

/** How one test went. Any status but `passed` loses its line. */
export interface TestResult {
  readonly name: string;
  readonly status: string;
}

/** What running the tests and the linter showed. */
export interface Results {
  /** By package folder. */
  readonly tests: ReadonlyMap<string, readonly TestResult[]>;
  /** The folders in which neither ESLint nor Prettier found anything. */
  readonly tidy: ReadonlySet<string>;
}

/** A line with its mark, which is null where only a person can give one. */
export interface MarkedLine extends Pick<Line, 'title' | 'points' | 'note'> {
  readonly earned: number | null;
  readonly tests: readonly TestResult[];
}

/** A sheet with its marks. `outOf` leaves out the lines that were not marked. */
export interface MarkedSheet {
  readonly title: string;
  readonly lines: readonly MarkedLine[];
  /** What the total was multiplied by for style, on a sheet that does so. */
  readonly styleFactor?: number;
  readonly score: number;
  readonly outOf: number;
}

function testsFor({ folder, prefix, count }: Evidence, results: Results): TestResult[] {
  const found = results.tests.get(folder)?.filter(({ name }) => name.startsWith(prefix)) ?? [];
  const lack = { name: `${prefix} (found ${found.length} of ${count})`, status: 'missing' };
  return [...found, ...(found.length < count ? [lack] : [])].map(({ name, status }) => ({
    name: `${folder}/${name}`,
    status,
  }));
}

function markLine(line: Line, isTidy: boolean, results: Results): MarkedLine {
  const { title, points, note } = line;
  const tests =
    line.by === 'tests' ? line.evidence.flatMap((evidence) => testsFor(evidence, results)) : [];
  const isMet =
    line.by === 'style'
      ? isTidy
      : tests.length > 0 && tests.every(({ status }) => status === 'passed');
  return {
    title,
    points,
    earned: line.by === 'person' ? null : Number(isMet) * points,
    note,
    tests,
  };
}

/** Marks one sheet. */
export function markSheet(sheet: Sheet, results: Results): MarkedSheet {
  const isTidy = results.tidy.has(sheet.core);
  const lines = sheet.lines.map((line) => markLine(line, isTidy, results));
  const styleFactor = sheet.styleFactor && (isTidy ? 1 : sheet.styleFactor);
  const earned = lines.reduce((sum, line) => sum + (line.earned ?? 0), 0);
  const outOf = lines.reduce((sum, line) => sum + (line.earned === null ? 0 : line.points), 0);
  return {
    title: sheet.title,
    lines,
    styleFactor,
    score: Math.round(earned * (styleFactor ?? 1) * 100) / 100,
    outOf,
  };
}

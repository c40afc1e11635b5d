import { printable, ProgramFault } from '../program/fault.js';

/** What a student needs to see a fault for themselves. */
export interface Failure {
  /** The smallest input that was found to show it. */
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  /** A shell command that gives the program that input again. */
  readonly repeat: string;
  readonly drawing?: string;
  /** The end of what a program that gave no answer wrote to standard error. */
  readonly errorOutput?: string;
}

/** Some of a line's marks, which are lost if there is a failure. */
export type Part = readonly [marks: number, failure: Failure | undefined];

/** One requirement, and the marks that a program earned for it. */
export interface Line {
  readonly name: string;
  readonly score: number;
  readonly outOf: number;
  /** Who chose `outOf`. */
  readonly weight: 'assignment' | 'ours';
  /** `details` as text, or null if no mark was lost. */
  readonly failure: string | null;
  readonly details: readonly Failure[];
}

/** One program's marks for one assignment. */
export interface Sheet {
  readonly game: 'wordle' | 'snake' | 'byow' | 'dobble';
  readonly score: number;
  readonly outOf: number;
  readonly lines: readonly Line[];
  /** What the assignment only recommends, or leaves open. These cost nothing. */
  readonly warnings: readonly string[];
  /** What only a person can mark. It is left out of `outOf`. */
  readonly forAPerson: readonly string[];
}

const LABEL_WIDTH = 10;

/** A failure as labelled lines. */
function describeFailure(failure: Failure): string {
  const { input, expected, actual, repeat, drawing, errorOutput } = failure;
  const field = (label: string, text?: string): string[] =>
    text ? [label.padEnd(LABEL_WIDTH) + text.replaceAll('\n', `\n${' '.repeat(LABEL_WIDTH)}`)] : [];
  return printable(
    [
      ...field('Input:', input),
      ...field('Expected:', expected),
      ...field('Got:', actual),
      ...field('Stderr:', errorOutput),
      ...field('Repeat:', repeat),
      ...(drawing ? ['', drawing] : []),
    ].join('\n'),
  );
}

/** What came of a program that gave no answer. Any other error is ours, and is thrown again. */
export function noAnswer(error: unknown): Pick<Failure, 'actual' | 'errorOutput'> {
  if (!(error instanceof ProgramFault)) throw error;
  const { message, errorOutput } = error;
  return { actual: `the program ${message}`, ...(errorOutput && { errorOutput }) };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Adds up a line's parts. A failure that costs several is listed once. */
export function markLine(name: string, weight: Line['weight'], ...parts: readonly Part[]): Line {
  const failures = parts.flatMap(([, failure]) => failure ?? []);
  const byText = new Map(failures.map((failure) => [describeFailure(failure), failure]));
  return {
    name,
    score: sum(parts.map(([marks, failure]) => (failure ? 0 : marks))),
    outOf: sum(parts.map(([marks]) => marks)),
    weight,
    failure: byText.size > 0 ? [...byText.keys()].join('\n\n') : null,
    details: [...byText.values()],
  };
}

/** Adds up a sheet's lines. */
export function totalSheet({ game, ...rest }: Omit<Sheet, 'score' | 'outOf'>): Sheet {
  const total = (field: 'score' | 'outOf'): number => sum(rest.lines.map((line) => line[field]));
  return { game, score: total('score'), outOf: total('outOf'), ...rest };
}

/** Tries cases in turn, which the caller lists smallest first, and stops at the first that fails. */
export async function firstFailure<Case>(
  cases: Iterable<Case>,
  check: (item: Case) => Promise<Failure | undefined>,
): Promise<Failure | undefined> {
  for (const item of cases) {
    const failure = await check(item);
    if (failure) return failure;
  }
  return undefined;
}

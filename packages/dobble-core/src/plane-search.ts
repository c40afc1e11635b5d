import { planeSize } from './plane.js';

/** The ways found to finish a plane: none, the only one, or the first two. */
export interface PlaneSearch {
  readonly completions: number[][][];
  /** False when the search ran out of steps, so that there may be more. */
  readonly isExhaustive: boolean;
}

/** About a second's work. It is counted, not timed, so that the answer is the same everywhere. */
const MAX_STEPS = 60_000_000;

/**
 * Finds the lines that some lines of a projective plane lack, from the axioms alone, so that it
 * works for planes that come from no field. Every point, numbered from 0, must be on a given line.
 *
 * Two points lie on exactly one line. So a missing line is a set of points of which no two are
 * joined yet, and it meets each known line exactly once.
 */
export function searchPlane(
  given: readonly (readonly number[])[],
  pointsPerLine: number,
): PlaneSearch {
  const size = planeSize(pointsPerLine - 1);
  const points = Array.from({ length: size }, (_, point) => point);
  const joined = new Uint8Array(size * size);
  const linesThrough = points.map((): number[] => []);
  const lines: (readonly number[])[] = [];
  const completions: number[][][] = [];
  let steps = 0;

  const degree = (point: number): number => linesThrough[point]?.length ?? 0;
  const apartFrom = (point: number, others: readonly number[]): number[] =>
    others.filter((other) => other !== point && !joined[point * size + other]);

  function join(line: readonly number[], value: 0 | 1): void {
    steps += line.length * line.length;
    for (const a of line) for (const b of line) joined[a * size + b] = value;
  }

  function add(line: readonly number[]): void {
    join(line, 1);
    for (const point of line) linesThrough[point]?.push(lines.length);
    lines.push(line);
  }

  function removeLast(): void {
    const line = lines.pop() ?? [];
    join(line, 0);
    for (const point of line) linesThrough[point]?.pop();
  }

  /** Every whole line that begins with `line`. Each candidate is apart from all its points. */
  function* extend(line: number[], candidates: readonly number[]): Generator<number[]> {
    if (steps > MAX_STEPS || line.length + candidates.length < pointsPerLine) return;
    const met = line.reduce((sum, point) => sum + degree(point), 0);
    if (line.length === pointsPerLine) {
      if (met === lines.length) yield line;
      return;
    }
    const crossings = new Map<number, number[]>();
    for (const point of candidates) {
      steps += 4 * degree(point);
      for (const other of linesThrough[point] ?? []) {
        if (!crossings.get(other)?.push(point)) crossings.set(other, [point]);
      }
    }
    if (met + crossings.size < lines.length) return;
    // It crosses the known line with the fewest candidates at one of them.
    const fewest = [...crossings.values()].reduce((a, b) => (b.length < a.length ? b : a));
    for (const point of fewest) yield* extend([...line, point], apartFrom(point, candidates));
  }

  function search(): void {
    if (lines.length === size) {
      completions.push(lines.slice(given.length).map((line) => line.toSorted((a, b) => a - b)));
      return;
    }
    steps += size;
    const fullest = (among: number[]): number =>
      among.reduce((a, b) => (degree(b) > degree(a) ? b : a));
    // Exactly one missing line joins these two, so no completion is reached twice.
    const first = fullest(points.filter((point) => degree(point) < pointsPerLine));
    const apart = apartFrom(first, points);
    const second = fullest(apart);
    for (const line of extend([first, second], apartFrom(second, apart))) {
      add(line);
      search();
      removeLast();
      if (completions.length > 1) return;
    }
  }

  given.forEach(add);
  steps = 0;
  search();
  return { completions, isExhaustive: steps <= MAX_STEPS };
}

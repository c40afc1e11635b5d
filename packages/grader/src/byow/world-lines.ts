import { markLine, type Failure, type Line } from '../sheet/sheet.js';
import type { Builder, Sample } from './builder.js';
import type { Room } from './layout.js';
import { judgeWorld, RULES } from './validity.js';
import { drawWorld } from './world.js';

/** The line for each rule that every world must keep. */
const RULE_LINES = [
  ['edge', 'No floor on the edge'],
  ['missing-wall', 'Walls round rooms and hallways'],
  ['unreachable', 'Every room can be reached'],
  ['dead-end', 'No dead ends'],
  ['too-few', 'Distinct rooms, and hallways one tile wide'],
] as const;

/** The share of worlds in which the assignment wants a hallway to turn. */
const TURNING_SHARE = 0.2;

/** The share of worlds in which the rooms may run together. */
const MERGED_SHARE = 0.25;

/** A hallway along a room's side makes it look wider, so a fixed size does not show in every room. */
const FIXED_SHARE = 0.85;

/** A failure of all the worlds together. It is shown by the first two. */
function ofAll(
  builder: Builder,
  samples: readonly Sample[],
  expected: string,
  actual: string,
): Failure {
  const shown = samples.slice(0, 2);
  const keys = shown.map((sample) => sample.keys);
  return {
    input: `${samples.length} seeds, such as ${keys.join(' and ')}`,
    expected,
    actual,
    repeat: builder.asked(...keys).repeat,
    drawing: shown[0] && drawWorld(shown[0].world, []),
  };
}

/** The lines for the rules of a valid world, and warnings of what the assignment only advises. */
export function markValidity(
  builder: Builder,
  samples: readonly Sample[],
): { lines: Line[]; warnings: string[] } {
  const verdicts = samples.map((sample) => ({
    ...sample,
    ...judgeWorld(sample.world, sample.layout),
  }));
  // Hallways that run side by side can make all the rooms look like one, so a few such worlds pass.
  const merged = verdicts.filter(
    ({ layout }) => layout.rooms.length < 2 && layout.hallwayCount >= 2,
  );
  const excused = merged.length <= MERGED_SHARE * samples.length ? merged : [];
  const lines = RULE_LINES.map(([code, name]) => {
    const judged = verdicts.filter((verdict) => code !== 'too-few' || !excused.includes(verdict));
    const [first] = judged.flatMap((verdict) =>
      verdict.problems
        .filter((problem) => problem.code === code)
        .map((problem) => ({ ...verdict, problem })),
    );
    const failure = first && {
      ...builder.asked(first.keys),
      expected: RULES[code],
      actual: first.problem.message,
      drawing: drawWorld(first.world, first.problem.cells),
    };
    return markLine(name, 'ours', [1, failure]);
  });

  const hasRectangle = samples.some(({ layout }) => layout.rooms.some((room) => room.isRectangle));
  const turning = samples.filter(({ layout }) => layout.hasTurn).length;
  const unless = (isSo: boolean, expected: string): Failure | undefined =>
    isSo ? undefined : ofAll(builder, samples, expected, 'none in any world');
  lines.push(
    markLine('Some rooms are rectangular', 'ours', [
      1,
      unless(hasRectangle, RULES['no-rectangle']),
    ]),
    markLine('Some hallways turn', 'ours', [
      1,
      unless(turning > 0, 'a hallway that turns or crosses'),
    ]),
  );

  const warnings = (['sparse', 'alcove'] as const).flatMap((code) => {
    const found = verdicts.flatMap(({ keys, warnings }) =>
      warnings
        .filter((warning) => warning.code === code)
        .map(({ message }) => `${keys}, ${message}`),
    );
    return found[0] ? `In ${found.length} of ${samples.length} worlds, such as ${found[0]}.` : [];
  });
  if (excused[0]) warnings.push(`In ${excused[0].keys}, the rooms run together into one.`);
  // So few worlds cannot show that a generator is under the share, only that it may be.
  if (turning > 0 && turning < TURNING_SHARE * samples.length) {
    warnings.push(
      `A hallway turns in only ${turning} of ${samples.length} worlds. A fifth is asked for.`,
    );
  }
  return { lines, warnings };
}

/** The value that nearly all of some have, if there is one. */
function fixedValue(values: readonly number[], share: number): number | undefined {
  const median = values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
  return values.filter((value) => value === median).length >= share * values.length
    ? median
    : undefined;
}

/** Whether most rooms of the world with the fewest are in every world, by their corner or their middle. */
function arePlacesFixed(worlds: readonly (readonly Room[])[]): boolean {
  const isSamePlace = (a: Room, b: Room): boolean =>
    (a.left === b.left && (a.top === b.top || a.top + a.height === b.top + b.height)) ||
    (Math.abs(2 * (a.left - b.left) + a.width - b.width) <= 1 &&
      Math.abs(2 * (a.top - b.top) + a.height - b.height) <= 1);
  const [fewest = []] = worlds.toSorted((a, b) => a.length - b.length);
  const fixed = fewest.filter((room) =>
    worlds.every((rooms) => rooms.some((other) => isSamePlace(room, other))),
  );
  return fixed.length > fewest.length / 2;
}

/** What the course's reviewers look for in five worlds, for 6 marks. */
export function markRandomness(builder: Builder, samples: readonly Sample[]): Line {
  const worlds = samples.map(({ layout }) => layout.rooms);
  const rectangles = worlds.flat().filter((room) => room.isRectangle);
  const sized = rectangles.length > 0 ? rectangles : worlds.flat();
  const firstFixed = (share: number, measures: Record<string, number[]>): string | undefined =>
    Object.entries(measures).flatMap(([name, values]) => {
      const value = fixedValue(values, share);
      return value === undefined ? [] : `${name} is ${value}`;
    })[0];

  const number = firstFixed(1, {
    'the number of rooms in every world': worlds.map((rooms) => rooms.length),
    'the number of hallways in every world': samples.map(({ layout }) => layout.hallwayCount),
  });
  const size = firstFixed(FIXED_SHARE, {
    'the width of nearly every room': sized.map(({ width }) => width),
    'the height of nearly every room': sized.map(({ height }) => height),
  });
  const place = arePlacesFixed(worlds)
    ? 'most rooms are in the same places in every world'
    : undefined;
  const failure = (expected: string, actual?: string): Failure | undefined =>
    actual === undefined ? undefined : ofAll(builder, samples, expected, actual);
  return markLine(
    'Rooms are random in number, size and place',
    'assignment',
    [2, failure('a random number of rooms and of hallways', number)],
    [2, failure('rooms of random widths and heights', size)],
    [2, failure('rooms in random places', place)],
  );
}

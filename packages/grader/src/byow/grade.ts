import type { Submission } from '../program/submission.js';
import { randomFor } from '../sheet/seed.js';
import {
  firstFailure,
  markLine,
  totalSheet,
  type Failure,
  type Line,
  type Sheet,
} from '../sheet/sheet.js';
import {
  builderOf,
  buildSample,
  expectDifferent,
  expectSame,
  isFailure,
  type Builder,
  type Sample,
} from './builder.js';
import { checkSteps, checkWalls } from './movement.js';
import { checkSaves, JOURNEY_LENGTH, type Journey } from './saves.js';
import { checkDifferent, checkLargeSeeds, checkSame } from './seed-lines.js';
import { wander } from './walks.js';
import { markRandomness, markValidity } from './world-lines.js';
import type { Legend } from './world.js';

/** These come first, so that a fault is shown on a short seed. 12 and 21 have the same digits. */
const SMALL_SEEDS = [1, 2, 3, 4, 12, 21];
const WORLDS = 20;
const MOST_MISSING_WORLDS = 3;

const FOR_A_PERSON = [
  'The menu, the HUD, L with no save, and save files that end in .txt (part of the check-off’s 57)',
  'Ambition features (28)',
  'The partnership form and reflections (22)',
];

type Check = () => Promise<Failure | undefined> | Failure | undefined;

async function buildSamples(
  builder: Builder,
  seed: string,
): Promise<[Sample[], Failure | undefined]> {
  const random = randomFor(seed, 'worlds');
  const seeds = new Set(SMALL_SEEDS);
  while (seeds.size < WORLDS) seeds.add(random.int(100, 10 ** random.int(3, 9)));
  const samples: Sample[] = [];
  const failures: Failure[] = [];
  for (const each of [...seeds].sort((a, b) => a - b)) {
    const result = await buildSample(builder, each);
    if (!isFailure(result)) samples.push(result);
    else if (failures.push(result) === MOST_MISSING_WORLDS) break;
  }
  return [samples, failures[0]];
}

/** Key strings whose upper and lower case must give the same world, shortest first. */
function checkCase(builder: Builder, [journey]: readonly Journey[]): Promise<Failure | undefined> {
  const [start, moves] = [journey?.sample.keys ?? '', journey?.moves ?? ''];
  return firstFailure([start, start + moves.slice(0, 1), start + moves], (keys) =>
    checkSame(builder, keys, [keys.toLowerCase()]),
  );
}

/** A key after a colon should do nothing, but the course's autograder never sends one. */
async function colonWarnings(builder: Builder, [journey]: readonly Journey[]): Promise<string[]> {
  if (!journey) return [];
  const keys = `${journey.sample.keys}:${journey.moves.slice(0, 1)}`;
  const failure = await expectSame(builder, journey.sample, [keys]);
  return failure ? [`A colon and any key but Q should do nothing, and ${keys} did not.`] : [];
}

/** A check that compares runs. If equal keys gave unequal worlds, that `cause` is the fault to show. */
function blaming(cause: Failure | undefined, check: Check): Check {
  return async () => {
    const failure = await check();
    return failure && (cause ?? failure);
  };
}

/** Marks a world builder. It is run one process at a time, since it keeps one save. */
export async function gradeByow(
  submission: Submission,
  seed: string,
  legend: Legend,
): Promise<Sheet> {
  const builder = builderOf(submission, legend);
  const [samples, missing] = await buildSamples(builder, seed);
  const random = randomFor(seed, 'moves');
  const journeys = samples.map((sample) => ({
    sample,
    moves: wander(sample, JOURNEY_LENGTH, random),
  }));
  const played = journeys.map(({ sample, moves }) => sample.keys + moves);
  const firstSteps = journeys
    .slice(0, 1)
    .map(({ sample, moves }) => sample.keys + moves.slice(0, 1));

  // Worlds cannot be compared unless there are two, and no line is earned for want of a test.
  const blocker = samples.length < 2 ? missing : undefined;
  const line = async (
    name: string,
    weight: Line['weight'],
    marks: number,
    check: Check,
  ): Promise<Line> => markLine(name, weight, [marks, blocker ?? (await check())]);
  const orBlocked = (each: Line): Line =>
    blocker ? markLine(each.name, each.weight, [each.outOf, blocker]) : each;

  const validity = markValidity(builder, samples);
  const unsteady =
    blocker ??
    (await firstFailure(samples.slice(0, 3), (sample) =>
      expectSame(builder, sample, [sample.keys]),
    ));
  const unsteadyMoves =
    unsteady ??
    (await firstFailure([...firstSteps, ...played.slice(0, 2)], (keys) =>
      checkSame(builder, keys, [keys]),
    ));
  const lines = [
    markLine('3A: a seed gives a world', 'assignment', [1, missing]),
    markLine('3A: the same seed gives the same world', 'assignment', [1, unsteady]),
    await line('3A: different seeds give different worlds', 'assignment', 1, () =>
      expectDifferent(builder, samples),
    ),
    ...[markRandomness(builder, samples), ...validity.lines].map(orBlocked),
    await line('Seeds up to 9223372036854775807', 'ours', 1, () => checkLargeSeeds(builder)),
    await line(
      'Keys in either case',
      'ours',
      1,
      blaming(unsteadyMoves, () => checkCase(builder, journeys)),
    ),
    await line(
      'W, A, S and D move the avatar',
      'ours',
      2,
      blaming(unsteady, () => checkSteps(builder, samples)),
    ),
    await line(
      'Walls stop the avatar',
      'ours',
      1,
      blaming(unsteady, () => checkWalls(builder, samples)),
    ),
    markLine('3B: the same seed and moves give the same world', 'assignment', [3, unsteadyMoves]),
    await line('3B: different seeds and moves give different worlds', 'assignment', 3, () =>
      checkDifferent(
        builder,
        journeys.slice(0, 3).map(({ sample, moves }) => sample.keys + moves.slice(0, 2)),
      ),
    ),
    await line(
      '3B: saving and loading change nothing',
      'assignment',
      3,
      blaming(unsteadyMoves, () => checkSaves(builder, journeys)),
    ),
  ];
  const warnings = blocker
    ? []
    : [...validity.warnings, ...(unsteady ? [] : await colonWarnings(builder, journeys))];
  return totalSheet({ game: 'byow', lines, warnings, forAPerson: FOR_A_PERSON });
}

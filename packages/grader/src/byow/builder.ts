import { quote } from '../program/fault.js';
import { withArgument } from '../program/shell.js';
import type { Submission } from '../program/submission.js';
import { noAnswer, type Failure } from '../sheet/sheet.js';
import { layoutOf, type Layout } from './layout.js';
import {
  describePlace,
  differences,
  drawWorld,
  readWorld,
  type Legend,
  type World,
} from './world.js';

/** A new world, before any move. */
export interface Sample {
  readonly keys: string;
  readonly world: World;
  readonly layout: Layout;
}

/** A student's world builder. A list of key strings is run in order, one process for each. */
export interface Builder {
  /** A failure's input, and its command to repeat it. */
  readonly asked: (...runs: readonly string[]) => Pick<Failure, 'input' | 'repeat'>;
  /** The last run's world, or the failure of the first run that gave none. */
  readonly build: (...runs: readonly string[]) => Promise<World | Failure>;
}

const MOST_NAMED = 4;

/** What is expected of a run that gave no world. */
export const A_WORLD = 'a world';

/** Tells a failure from what was built. */
export function isFailure(result: object): result is Failure {
  return 'expected' in result;
}

/** A submission as a world builder. */
export function builderOf(submission: Submission, legend: Legend): Builder {
  const asked: Builder['asked'] = (...runs) => ({
    input: runs.join(', then '),
    repeat: runs.map((keys) => withArgument(submission.command, keys)).join(' && '),
  });

  async function buildOne(keys: string): Promise<World | Pick<Failure, 'actual'>> {
    try {
      const printed = await submission.run(keys);
      const world = readWorld(printed, legend);
      if (typeof world !== 'string') return world;
      const shown = printed.trim() === '' ? '' : `\n${quote(printed.trim())}`;
      return { actual: `output that is no world, since ${world}${shown}` };
    } catch (error) {
      return noAnswer(error);
    }
  }

  async function build(...runs: readonly string[]): Promise<World | Failure> {
    for (let count = 1; ; count++) {
      const result = await buildOne(runs[count - 1] ?? '');
      if ('actual' in result)
        return { ...asked(...runs.slice(0, count)), expected: A_WORLD, ...result };
      if (count >= runs.length) return result;
    }
  }

  return { asked, build };
}

/** The keys that make a new world. */
export const keysFor = (seed: number | bigint): string => `N${seed}S`;

/** Builds a new world, and finds its layout. */
export async function buildSample(builder: Builder, seed: number): Promise<Sample | Failure> {
  const keys = keysFor(seed);
  const world = await builder.build(keys);
  return isFailure(world) ? world : { keys, world, layout: layoutOf(world) };
}

/** How a world differs from the one that was expected. `cells` is not empty. */
function describeDifference(
  world: World,
  expected: World,
  cells: readonly number[],
): Pick<Failure, 'actual' | 'drawing'> {
  const sizeOf = ({ width, height }: World): string => `${width}×${height}`;
  if (sizeOf(world) !== sizeOf(expected)) {
    return { actual: `a world of ${sizeOf(world)}, and not ${sizeOf(expected)}` };
  }
  // Marks on so many tiles would hide the world, and point at nothing.
  if (cells.length > Math.max(MOST_NAMED, (world.width * world.height) / 10)) {
    return { actual: `another world, in which ${cells.length} tiles differ` };
  }
  const named = cells.slice(0, MOST_NAMED).map((cell) => {
    const [is, was] = [world.characters[cell] ?? '', expected.characters[cell] ?? ''];
    return `"${is}" in place of "${was}" at ${describePlace(world, cell)}`;
  });
  const more = cells.length > MOST_NAMED ? [`and ${cells.length - MOST_NAMED} more`] : [];
  return {
    actual: [...named, ...more].join('\n'),
    drawing: drawWorld(world, cells, 'what differs'),
  };
}

/** Fails unless some runs end in the world that `keys` gave. */
export async function expectSame(
  builder: Builder,
  { keys, world }: Pick<Sample, 'keys' | 'world'>,
  runs: readonly string[],
): Promise<Failure | undefined> {
  const other = await builder.build(...runs);
  if (isFailure(other)) return other;
  const cells = differences(other, world);
  if (cells.length === 0) return undefined;
  const isAgain = runs.length === 1 && runs[0] === keys;
  return {
    input: isAgain ? `${keys}, twice` : builder.asked(...runs).input,
    expected: isAgain ? 'the same world both times' : `the same world as ${keys} gives`,
    ...describeDifference(other, world, cells),
    repeat: builder.asked(keys, ...runs).repeat,
  };
}

/** Fails if any two of some worlds are the same. */
export function expectDifferent(
  builder: Builder,
  worlds: readonly Pick<Sample, 'keys' | 'world'>[],
): Failure | undefined {
  const seen = new Map<string, string>();
  for (const { keys, world } of worlds) {
    const text = world.characters.join('');
    const earlier = seen.get(text);
    if (earlier !== undefined) {
      return {
        input: `${earlier} and ${keys}`,
        expected: 'two different worlds',
        actual: 'the same world',
        repeat: builder.asked(earlier, keys).repeat,
      };
    }
    seen.set(text, keys);
  }
  return undefined;
}

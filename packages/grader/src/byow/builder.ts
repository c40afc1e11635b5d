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
        return { ...asked(...runs.slice(0, count)), expected: 'a world', ...result };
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

/** Fails unless some runs end in the world that `keys` gave. */
export async function expectSame(
  builder: Builder,
  { keys, world }: Pick<Sample, 'keys' | 'world'>,
  runs: readonly string[],
): Promise<Failure | undefined> {
  const other = await builder.build(...runs);
  if (isFailure(other)) return other;
  const cells = differences(other, world);
  if (cells[0] === undefined) return undefined;
  const isAgain = runs.length === 1 && runs[0] === keys;
  return {
    input: isAgain ? `${keys}, twice` : builder.asked(...runs).input,
    expected: isAgain ? 'the same world both times' : `the same world as ${keys} gives`,
    actual: `they differ at ${describePlace(other, cells[0])}${cells.length > 1 ? `, and ${cells.length - 1} more` : ''}`,
    repeat: builder.asked(keys, ...runs).repeat,
    drawing: drawWorld(other, cells, 'what differs'),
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

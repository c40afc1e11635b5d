import type { Random } from '@sprout-arcade/random';
import type { Sample } from './builder.js';
import { commonest } from './outdoors.js';
import { avatarsOf, groundOf, neighboursOf, placeOf } from './world.js';

/** The keys for up, left, down and right. */
export const MOVE_KEYS = ['W', 'A', 'S', 'D'];

/** Some moves in a new world, and where they must leave the avatar. */
export interface Walk {
  readonly sample: Sample;
  readonly moves: string;
  readonly start: number;
  readonly end: number;
}

/** A new world's avatar, and the ground that must let it pass. Anything else may be a tree or a rat. */
interface Footing {
  readonly start: number;
  readonly isPlain: (cell: number) => boolean;
}

const LONGEST_APPROACH = 12;

/** How near to a walk something must start to get in its way, beyond the walk's own length. */
const REACH = 2;

/** The footing in a world that shows one avatar. */
export function footingOf({ world, layout }: Sample): Footing | undefined {
  const [start, second] = avatarsOf(world);
  if (start === undefined || second !== undefined) return undefined;
  const plain = [...layout.floor, commonest(world, [...layout.indoors])];
  return {
    start,
    isPlain: (cell) => cell === start || plain.includes(world.characters[cell] ?? ''),
  };
}

/** The shortest walks over plain ground to each cell nearby, shortest first. */
function approaches(sample: Sample, { start, isPlain }: Footing): Walk[] {
  const walks = new Map([[start, { sample, moves: '', start, end: start }]]);
  for (const walk of walks.values()) {
    if (walk.moves.length === LONGEST_APPROACH) break;
    for (const [way, end] of neighboursOf(sample.world, walk.end).entries()) {
      if (!isPlain(end) || walks.has(end)) continue;
      walks.set(end, { ...walk, moves: walk.moves + (MOVE_KEYS[way] ?? ''), end });
    }
  }
  return [...walks.values()];
}

/** How many steps the avatar has before anything that is not plain ground could be in its way. */
function clearance({ world }: Sample, { start, isPlain }: Footing): number {
  const from = placeOf(world, start);
  return groundOf(world).reduce((least, cell) => {
    if (isPlain(cell)) return least;
    const { line, column } = placeOf(world, cell);
    return Math.min(least, Math.abs(line - from.line) + Math.abs(column - from.column) - REACH);
  }, Infinity);
}

/**
 * From each world, the first walk that `extend` makes of an approach. Those that nothing could get
 * in the way of come first, and then the shorter.
 */
export function findWalks(
  samples: readonly Sample[],
  extend: (approach: Walk, footing: Footing) => Walk | undefined,
): Walk[] {
  return samples
    .flatMap((sample) => {
      const footing = footingOf(sample);
      if (!footing) return [];
      const [walk] = approaches(sample, footing).flatMap((each) => extend(each, footing) ?? []);
      return walk ? { walk, isCrowded: clearance(sample, footing) < walk.moves.length } : [];
    })
    .sort(
      (a, b) =>
        Number(a.isCrowded) - Number(b.isCrowded) || a.walk.moves.length - b.walk.moves.length,
    )
    .map(({ walk }) => walk);
}

/** Random moves that go to new ground where they can, so that losing any of them shows. */
export function wander(sample: Sample, length: number, random: Random): string {
  const { world } = sample;
  let [cell = 0] = avatarsOf(world);
  const visited = new Set([cell]);
  let moves = '';
  while (moves.length < length) {
    const ways = random.shuffle([...neighboursOf(world, cell).entries()]);
    const open = ways.filter(([, next]) => world.kinds[next] === 'ground');
    const step = open.find(([, next]) => !visited.has(next)) ?? open[0];
    moves += MOVE_KEYS[(step ?? ways[0])?.[0] ?? 0] ?? '';
    cell = step?.[1] ?? cell;
    visited.add(cell);
  }
  return moves;
}

import type { Random } from '@sprout-arcade/random';
import { TILES } from '../tiles.js';
import type { FloorBuilder } from './floor-builder.js';
import type { Box } from './rooms.js';
import { growRoutes } from './routes.js';
import type { FloorStyle } from './style.js';

/** Counts of what was dug, by which a layout is judged. */
interface Hallways {
  /** Hallways that joined rooms with no other way between them. */
  joins: number;
  loops: number;
  /** Hallways whose ends share neither a row nor a column, and which must therefore turn. */
  bends: number;
}

/** Joins the rooms by a random spanning tree (Kruskal's), and adds some loops. */
export function digHallways(
  builder: FloorBuilder,
  boxes: readonly Box[],
  style: FloorStyle,
  random: Random,
): Hallways {
  const { junctions, back } = growRoutes(builder, boxes, random);
  const dug = { joins: 0, loops: 0, bends: 0 };
  const parents = boxes.map((_, room) => room);

  /** The representative of a room's set in the union-find, with path compression. */
  function findRoot(room: number): number {
    const parent = parents[room] ?? room;
    return (parents[room] = parent === room ? room : findRoot(parent));
  }

  /** Digs from one node to the next, then on to a room. Gives the cell where it comes in. */
  function digBack(from: number, start: number): number {
    let previous = from;
    let cell = start;
    for (let next = back[cell]; next; next = back[cell]) {
      builder.dig(cell, TILES.hallway);
      builder.dig((cell + next) / 2, TILES.hallway);
      previous = cell;
      cell = next;
    }
    builder.dig((previous + cell) / 2, TILES.door);
    return cell;
  }

  const consideredPairs = new Set<number>();
  for (const { from, to, fromRoom, toRoom } of random.shuffle(junctions)) {
    const pair = Math.min(fromRoom, toRoom) * boxes.length + Math.max(fromRoom, toRoom);
    if (consideredPairs.has(pair)) continue;
    consideredPairs.add(pair);

    const ours = findRoot(fromRoom);
    const theirs = findRoot(toRoom);
    if (ours === theirs && !random.chance(style.loopChance)) continue;
    dug[ours === theirs ? 'loops' : 'joins']++;
    parents[ours] = theirs;

    builder.dig((from + to) / 2, TILES.hallway);
    const span = Math.abs(digBack(to, from) - digBack(from, to));
    if (span > builder.width && span % builder.width !== 0) dug.bends++;
  }
  return dug;
}

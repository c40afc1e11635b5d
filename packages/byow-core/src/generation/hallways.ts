import type { Random } from '@sprout-arcade/random';
import { TILES } from '../tiles.js';
import type { Plan } from './plan.js';
import type { Box } from './rooms.js';
import { growRoutes } from './routes.js';
import type { Style } from './style.js';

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
  plan: Plan,
  boxes: readonly Box[],
  style: Style,
  random: Random,
): Hallways {
  const { meetings, back } = growRoutes(plan, boxes, random);
  const dug = { joins: 0, loops: 0, bends: 0 };
  const leaders = boxes.map((_, room) => room);

  function leaderOf(room: number): number {
    const above = leaders[room] ?? room;
    return (leaders[room] = above === room ? room : leaderOf(above));
  }

  /** Digs from one node to the next, then on to a room. Gives the cell where it comes in. */
  function digBack(from: number, start: number): number {
    let previous = from;
    let cell = start;
    for (let next = back[cell]; next; next = back[cell]) {
      plan.dig(cell, TILES.hallway);
      plan.dig((cell + next) / 2, TILES.hallway);
      previous = cell;
      cell = next;
    }
    plan.dig((previous + cell) / 2, TILES.door);
    return cell;
  }

  const consideredPairs = new Set<number>();
  for (const { from, to, fromRoom, toRoom } of random.shuffle(meetings)) {
    const pair = Math.min(fromRoom, toRoom) * boxes.length + Math.max(fromRoom, toRoom);
    if (consideredPairs.has(pair)) continue;
    consideredPairs.add(pair);

    const ours = leaderOf(fromRoom);
    const theirs = leaderOf(toRoom);
    if (ours === theirs && !random.chance(style.loopChance)) continue;
    dug[ours === theirs ? 'loops' : 'joins']++;
    leaders[ours] = theirs;

    plan.dig((from + to) / 2, TILES.hallway);
    const span = Math.abs(digBack(to, from) - digBack(from, to));
    if (span > plan.width && span % plan.width !== 0) dug.bends++;
  }
  return dug;
}

import type { Random } from '@sprout-arcade/random';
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
    let [previous, cell] = [from, start];
    for (let next = back[cell]; next; next = back[cell]) {
      plan.dig(cell, 'hallway');
      plan.dig((cell + next) / 2, 'hallway');
      [previous, cell] = [cell, next];
    }
    plan.dig((previous + cell) / 2, 'door');
    return cell;
  }

  const consideredPairs = new Set<number>();
  for (const { cells, rooms } of random.shuffle(meetings)) {
    const pair = Math.min(...rooms) * boxes.length + Math.max(...rooms);
    if (consideredPairs.has(pair)) continue;
    consideredPairs.add(pair);

    const [ours, theirs] = [leaderOf(rooms[0]), leaderOf(rooms[1])];
    if (ours === theirs && !random.chance(style.loopChance)) continue;
    dug[ours === theirs ? 'loops' : 'joins']++;
    leaders[ours] = theirs;

    const [a, b] = cells;
    plan.dig((a + b) / 2, 'hallway');
    const span = Math.abs(digBack(b, a) - digBack(a, b));
    if (span > plan.width && span % plan.width !== 0) dug.bends++;
  }
  return dug;
}

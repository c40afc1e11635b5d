import type { Random } from '@sprout-arcade/random';
import type { FloorBuilder } from './floor-builder.js';
import type { Box } from './rooms.js';

/** Two neighbouring nodes, as cells, where the routes out of two rooms meet. */
interface Junction {
  readonly from: number;
  readonly to: number;
  readonly fromRoom: number;
  readonly toRoom: number;
}

/** The paths along which hallways could be dug. */
interface Routes {
  readonly junctions: readonly Junction[];
  /** For each node's cell, the next one on the way back to a room; 0 at the room itself. */
  readonly back: Int32Array;
}

/** What a node's cell may hold, besides a room's index plus 1. */
const CLOSED = 0;
const OPEN = -1;

/** A lattice on which every node outside the rooms' boxes is open. */
function openLanes(builder: FloorBuilder, boxes: readonly Box[]): Int32Array {
  const owners = new Int32Array(builder.width * builder.height);
  function mark({ col, row, cols, rows }: Box, value: number): void {
    for (let y = row; y < row + rows; y++) {
      for (let x = col; x < col + cols; x++) owners[builder.cellOf(x, y)] = value;
    }
  }
  mark({ col: 0, row: 0, cols: builder.cols, rows: builder.rows }, OPEN);
  for (const box of boxes) mark(box, CLOSED);
  return owners;
}

/**
 * Grows a tree of routes from one door on each side of every room, all at once and in random order,
 * until the trees fill the space between rooms. Each node is visited once, so time is linear in area.
 */
export function growRoutes(builder: FloorBuilder, boxes: readonly Box[], random: Random): Routes {
  const across = 2;
  const down = 2 * builder.width;
  const owners = openLanes(builder, boxes);
  const back = new Int32Array(owners.length);
  const junctions: Junction[] = [];
  const frontier: number[] = [];

  function reach(from: number, to: number, owner: number): void {
    const found = owners[to] ?? CLOSED;
    if (found === OPEN) {
      owners[to] = owner;
      back[to] = from;
      frontier.push(to);
    } else if (found !== CLOSED && found !== owner) {
      // Two routes meet twice, once from each side. A door meets a route only once.
      if (found > owner && back[from] !== 0) return;
      junctions.push({ from, to, fromRoom: owner - 1, toRoom: found - 1 });
    }
  }

  boxes.forEach(({ col, row, cols, rows }, room) => {
    function openDoor(start: number, along: number, nodes: number, outwards: number): void {
      const floor: number[] = [];
      for (let node = 0; node < nodes; node++) {
        if (builder.isDug(start + node * along)) floor.push(start + node * along);
      }
      // A door in a corner looks like an accident, so only the shortest sides have one there.
      const inside = random.pick(floor.length > 2 ? floor.slice(1, -1) : floor);
      reach(inside, inside + outwards, room + 1);
    }
    openDoor(builder.cellOf(col, row), across, cols, -down);
    openDoor(builder.cellOf(col, row + rows - 1), across, cols, down);
    openDoor(builder.cellOf(col, row), down, rows, -across);
    openDoor(builder.cellOf(col + cols - 1, row), down, rows, across);
  });

  while (frontier.length > 0) {
    const index = Math.floor(random.float() * frontier.length);
    const cell = frontier[index] ?? 0;
    frontier[index] = frontier[frontier.length - 1] ?? 0;
    frontier.pop();
    const owner = owners[cell] ?? CLOSED;
    reach(cell, cell + across, owner);
    reach(cell, cell - across, owner);
    reach(cell, cell + down, owner);
    reach(cell, cell - down, owner);
  }
  return { junctions, back };
}

import type { Random } from '@sprout-arcade/random';
import type { Grid } from '../map/grid.js';
import type { Size, World } from '../world.js';
import { digHallways } from './hallways.js';
import { FloorBuilder } from './floor-builder.js';
import { digRoom, scatterRooms } from './rooms.js';
import { chooseStyle } from './style.js';

/** A new world, and where things can be put in it. */
interface FloorLayout {
  readonly world: World;
  readonly grid: Grid;
  /** The ground cells of each room, numbered row by row from the top. */
  readonly rooms: readonly (readonly number[])[];
}

const MIN_ROOMS = 4;
/** The least share of cells that are ground or wall. */
const MIN_USED = 0.52;

/** The lattice rules out dead ends and wide hallways. What it leaves to chance is checked here. */
function attempt(size: Size, random: Random): FloorLayout | null {
  const builder = new FloorBuilder(size);
  const style = chooseStyle(random);
  const boxes = scatterRooms(builder, style, random);
  if (boxes.length < MIN_ROOMS) return null;

  const rooms = boxes.map((box) => digRoom(builder, box, style, random));
  const { joins, loops, bends } = digHallways(builder, boxes, style, random);
  if (joins < rooms.length - 1 || loops === 0 || bends === 0) return null;
  if (builder.buildWalls() < MIN_USED) return null;
  return { ...builder.finish(), rooms };
}

/** Makes a valid world. Most attempts succeed, at any size that `checkSize` allows. */
export function generate(size: Size, random: Random): FloorLayout {
  for (;;) {
    const layout = attempt(size, random);
    if (layout) return layout;
  }
}

import { addLights, mixColours, type Colour } from '@sprout-arcade/tile-renderer';
import { ITEMS } from './content/items.js';
import { stepsBetween } from './map/direction.js';
import { OPEN, positionOf, type Grid } from './map/grid.js';
import { cellsInSight, SIGHT_RADIUS } from './map/sight.js';
import { LAMP_RADIUS } from './rules/lamps.js';
import type { State } from './state.js';
import type { Hue, Thing } from './things.js';
import type { Position } from './world.js';

/** A light on a cell. */
export interface LightSource extends Position {
  /** As 0xrrggbb. */
  readonly colour: Colour;
  /** In cells. */
  readonly radius: number;
}

const LAMP_COLOURS: Readonly<Record<Hue, Colour>> = {
  amber: 0xffb050,
  rose: 0xff5878,
  teal: 0x30e0c8,
  violet: 0x9868ff,
};
/** In cells. A light would fade to nothing this far beyond its radius, so its rim is still lit. */
const FADE_MARGIN = 1.5;
const LANTERN = { colour: 0xc8a878, radius: SIGHT_RADIUS };

function glowOf(thing: Thing): LightSource[] {
  const { x, y } = thing;
  if (thing.kind === 'lamp')
    return [{ x, y, colour: LAMP_COLOURS[thing.hue], radius: LAMP_RADIUS }];
  const { glow } = ITEMS[thing.kind];
  return glow ? [{ x, y, ...glow }] : [];
}

/** The light that a source throws on a cell that it can see. */
export function lightFrom(source: LightSource, { x, y }: Position): Colour {
  const nearness = 1 - Math.hypot(x - source.x, y - source.y) / (source.radius + FADE_MARGIN);
  return mixColours(0, source.colour, nearness * (2 - nearness) * Math.sqrt(nearness));
}

/**
 * The light that some sources throw on each cell that is seen, or with null on every cell. It fades with
 * distance and stops at walls. A wall is lit only from the side that is seen, or a lamp would show through it.
 */
export function castLight(
  grid: Grid,
  sources: readonly LightSource[],
  seen: ReadonlySet<number> | null,
): Uint32Array {
  const light = new Uint32Array(grid.cells.length);
  for (const source of sources) {
    const cells = new Set(cellsInSight(grid, source, source.radius));
    const isFacing = (wall: number): boolean =>
      [-grid.width, 0, grid.width].some((row) =>
        [wall + row - 1, wall + row, wall + row + 1].some(
          (cell) => grid.cells[cell] === OPEN && cells.has(cell) && seen?.has(cell),
        ),
      );
    for (const cell of cells) {
      if (seen && !(seen.has(cell) && (grid.cells[cell] === OPEN || isFacing(cell)))) continue;
      light[cell] = addLights(light[cell] ?? 0, lightFrom(source, positionOf(grid, cell)));
    }
  }
  return light;
}

/** The light on each cell, from lanterns, lamps and things that glow. */
export function lightOf({ grid, heroes, things, visible, showsAll }: State): Uint32Array {
  const sources = [...heroes.map(({ x, y }) => ({ x, y, ...LANTERN })), ...things.flatMap(glowOf)];
  const isNear = (source: LightSource): boolean =>
    heroes.some((hero) => stepsBetween(hero, source) <= 2 * (SIGHT_RADIUS + source.radius));
  return showsAll
    ? castLight(grid, sources, null)
    : castLight(grid, sources.filter(isNear), new Set(visible));
}

import type { Random } from '@sprout-arcade/random';
import type { PlaceDrawing } from '../../content/expedition/places.js';
import type { TerrainKind } from '../../content/expedition/terrain.js';
import { FloorBuilder } from '../../generation/floor-builder.js';
import type { Size } from '../../world.js';
import { spreadFrom } from '../rules/ground.js';
import type { LayoutKind } from '../state.js';
import { CODES, terrainIn, TILES } from '../tiles.js';
import { LAYOUT_SIZE, LAYOUTS } from './layouts.js';

/** The size of every floor: a layout, and a strip beside it for two set pieces. */
export const FLOOR_SIZE: Size = { width: 60, height: LAYOUT_SIZE.height };
const WIDTH = FLOOR_SIZE.width;
/** The column of a set piece's door, and the rows of the two doors. */
const DOOR_COLUMN = LAYOUT_SIZE.width + 2;
const DOOR_ROWS = [6, 17];

/** A set piece as it was dug. */
export interface Annex {
  readonly cells: readonly number[];
  /** The cell outside its door. */
  readonly porch: number;
  /** The characters of its drawing that are not terrain, by cell. */
  readonly markers: readonly (readonly [cell: number, character: string])[];
}

/** A floor's ground before anything stands on it. */
export interface FloorPlan {
  readonly ground: Uint8Array;
  /** The cells of the layout's rooms, which leaves out hallways and doors. */
  readonly roomCells: readonly number[];
  readonly annexes: readonly Annex[];
}

const TERRAIN_CHARACTERS = String.fromCharCode(...Object.values(CODES));

/** Digs a set piece, and a hallway from its door to the nearest ground of the layout. */
function digAnnex(
  builder: FloorBuilder,
  { rows }: PlaceDrawing,
  doorRow: number,
  cellAt: (x: number, row: number) => number,
  nearest: { x: number; row: number },
): Annex {
  const cells: number[] = [];
  const markers: [number, string][] = [];
  rows.forEach((line, index) => {
    Array.from(line).forEach((character, x) => {
      if (character === ' ' || character === '#') return;
      const cell = cellAt(DOOR_COLUMN + x, doorRow + index - (rows.length - 1) / 2);
      const isTerrain = TERRAIN_CHARACTERS.includes(character);
      // What stands in a drawing stands on the same ground as its left-hand neighbour, if that is plain.
      const under = /["~=]/.exec(line.charAt(x - 1))?.[0] ?? '.';
      builder.dig(cell, { character: isTerrain ? character : under });
      cells.push(cell);
      if (!isTerrain) markers.push([cell, character]);
    });
  });

  let [x, row] = [DOOR_COLUMN - 1, doorRow];
  while (x !== nearest.x || row !== nearest.row) {
    if (!builder.isDug(cellAt(x, row))) builder.dig(cellAt(x, row), TILES.hallway);
    if (x === nearest.x) row += Math.sign(nearest.row - row);
    else x--;
  }
  return { cells, markers, porch: cellAt(DOOR_COLUMN - 1, doorRow) };
}

/** Whether a cell and the eight round it are all plain ground, so that anyone can walk round it. */
export function isInTheOpen(ground: Uint8Array, cell: number): boolean {
  return [-WIDTH, 0, WIDTH].every((row) =>
    [-1, 0, 1].every((step) => {
      const { isSoil, kind } = terrainIn(ground, cell + row + step);
      return kind === 'water' || (isSoil && kind !== 'hallway');
    }),
  );
}

/** Grows a ragged patch of some terrain over a room's ground. */
export function growPatch(
  ground: Uint8Array,
  start: number,
  kind: TerrainKind,
  size: number,
  random: Random,
): void {
  let left = size;
  const patch = spreadFrom(WIDTH, [start], (cell) => {
    const terrain = terrainIn(ground, cell);
    return (
      terrain.isSoil === true && terrain.kind !== 'hallway' && random.chance(0.6) && left-- > 0
    );
  });
  for (const cell of patch) ground[cell] = CODES[kind];
}

const PATCHES: Readonly<Record<LayoutKind, readonly TerrainKind[]>> = {
  halls: ['grass', 'grass', 'grass', 'moss', 'moss', 'water'],
  caves: ['moss', 'moss', 'moss', 'moss', 'grass', 'grass', 'grass', 'water', 'water', 'water'],
  ruins: [
    'boards',
    'boards',
    'boards',
    'moss',
    'moss',
    'grass',
    'grass',
    'grass',
    'water',
    'water',
  ],
};
const PATCH_SIZE = [12, 32] as const;
const OBSTACLES = ['pit', 'pit', 'pit', 'pit', 'pit', 'thorns', 'thorns', 'thorns'] as const;

function paint(ground: Uint8Array, layout: LayoutKind, cells: number[], random: Random): void {
  for (const kind of PATCHES[layout]) {
    growPatch(ground, random.pick(cells), kind, random.int(...PATCH_SIZE), random);
  }
  // An obstacle has open ground all round it, so it cannot cut a floor in two.
  for (const kind of OBSTACLES) {
    const corner = random.shuffle(cells).find((cell) => isInTheOpen(ground, cell));
    if (corner === undefined) return;
    const block = [0, 1, WIDTH, WIDTH + 1].map((step) => corner + step);
    for (const cell of block.filter((each) => isInTheOpen(ground, each)))
      ground[cell] = CODES[kind];
  }
}

/** Digs a layout with up to two set pieces on its east or west side, and covers its ground. */
export function digPlan(
  layout: LayoutKind,
  drawings: readonly PlaceDrawing[],
  random: Random,
): FloorPlan {
  const builder = new FloorBuilder(FLOOR_SIZE);
  const isMirrored = random.chance(0.5);
  const cellAt = (x: number, row: number): number => row * WIDTH + (isMirrored ? WIDTH - 1 - x : x);
  const dug = LAYOUTS[layout](random);
  const rooms: { x: number; row: number }[] = [];
  dug.forEach((code, index) => {
    if (code === CODES.nothing) return;
    const [x, row] = [index % LAYOUT_SIZE.width, Math.floor(index / LAYOUT_SIZE.width)];
    builder.dig(cellAt(x, row), terrainIn(dug, index).glyph);
    if (code !== CODES.hallway && code !== CODES.door) rooms.push({ x, row });
  });

  const doorRows = random.shuffle(DOOR_ROWS);
  const annexes = drawings.map((drawing, index) => {
    const doorRow = doorRows[index] ?? 0;
    const stepsTo = ({ x, row }: { x: number; row: number }): number => Math.abs(row - doorRow) - x;
    const nearest = rooms.reduce((best, each) => (stepsTo(each) < stepsTo(best) ? each : best));
    return digAnnex(builder, drawing, doorRow, cellAt, nearest);
  });
  builder.buildWalls();

  const text = builder.finish().world.rows.join('');
  const ground = new Uint8Array(text.length).map((_, cell) => text.charCodeAt(cell));
  const roomCells = rooms.map(({ x, row }) => cellAt(x, row));
  paint(ground, layout, roomCells, random);
  return { ground, roomCells, annexes };
}

import { printable } from '../program/fault.js';

/** Which characters stand for what. Any other is ground. */
export interface Legend {
  readonly wall: string;
  readonly unused: string;
  readonly avatar: string;
  /** Ground that is certainly outdoors. More may be recognised by its shape. */
  readonly outdoor: string;
}

/** The characters of the assignment's own tiles. */
export const USUAL_LEGEND: Legend = { wall: '#', unused: ' ', avatar: '@', outdoor: '' };

/** The most rows that a world may have, and the most columns. */
const LONGEST_SIDE = 500;

/** What a cell holds. `outside` is beyond the world's edge. */
export type Kind = 'wall' | 'unused' | 'ground' | 'outside';

/**
 * A world that was given as text. A cell is an index into a grid with one more ring of `outside`
 * cells round it, so every real cell has all its neighbours.
 */
export interface World {
  readonly width: number;
  readonly height: number;
  /** What to add to a cell to go down one row. */
  readonly stride: number;
  readonly characters: readonly string[];
  readonly kinds: readonly Kind[];
  readonly legend: Legend;
}

/** A place in a world's text, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Reads a world, or says why the text is none. Rows that have lost their trailing spaces are padded. */
export function readWorld(text: string, legend: Legend): World | string {
  // A variation selector only styles the character before it, and is no tile.
  const lines = text.replace(/[\uFE0E\uFEFF]|\uFE0F|\r?\n$|\r$/g, '').split(/\r\n?|\n/);
  if (lines.every((line) => line.trim() === '')) return 'it is blank';
  if (lines.length > LONGEST_SIDE) return `it has over ${LONGEST_SIDE} rows`;
  const rows = lines.map((line) => Array.from(line));
  const width = Math.max(...rows.map((row) => row.length));
  if (width > LONGEST_SIDE) return `it has over ${LONGEST_SIDE} columns`;

  const stride = width + 2;
  const [padding = ' '] = legend.unused;
  const characters = Array.from({ length: stride * (rows.length + 2) }, (_, cell) => {
    const [row, x] = [rows[Math.floor(cell / stride) - 1], (cell % stride) - 1];
    return row && x >= 0 && x < width ? (row[x] ?? padding) : '';
  });
  const kinds = characters.map((character): Kind => {
    if (character === '') return 'outside';
    if (legend.wall.includes(character)) return 'wall';
    return legend.unused.includes(character) ? 'unused' : 'ground';
  });
  if (!kinds.includes('wall'))
    return `it has no wall, which is "${legend.wall}" unless --wall is given`;
  if (!kinds.includes('ground')) return 'it has no ground';
  return { width, height: rows.length, stride, characters, kinds, legend };
}

/** The cells above, left of, below and right of a cell: the order of the keys W, A, S and D. */
export function neighboursOf({ stride }: World, cell: number): number[] {
  return [cell - stride, cell - 1, cell + stride, cell + 1];
}

/** Every cell of ground, in reading order. */
export function groundOf({ kinds }: World): number[] {
  return [...kinds.keys()].filter((cell) => kinds[cell] === 'ground');
}

/** Every cell that shows the avatar. */
export function avatarsOf(world: World): number[] {
  return groundOf(world).filter((cell) =>
    world.legend.avatar.includes(world.characters[cell] ?? ' '),
  );
}

/** Where a cell is in the text. */
export function placeOf({ stride }: World, cell: number): Place {
  return { line: Math.floor(cell / stride), column: cell % stride };
}

/** Where a cell is, in words. */
export function describePlace(world: World, cell: number): string {
  const { line, column } = placeOf(world, cell);
  return `line ${line}, column ${column}`;
}

/** Splits some cells into groups that are joined by their sides. */
export function groupsOf(world: World, cells: Iterable<number>): number[][] {
  const unseen = new Set(cells);
  const groups: number[][] = [];
  for (const start of unseen) {
    const group = [start];
    unseen.delete(start);
    for (const cell of group) {
      group.push(...neighboursOf(world, cell).filter((next) => unseen.delete(next)));
    }
    groups.push(group);
  }
  return groups;
}

/** Whether a cell is one of a square of four that all pass a test. */
export function isInSquare(
  { stride }: World,
  cell: number,
  has: (cell: number) => boolean,
): boolean {
  return [-1, 1].some((x) =>
    [-stride, stride].some((y) => [0, x, y, x + y].every((step) => has(cell + step))),
  );
}

/** The cells of a world that differ in another. All do, if their sizes differ. */
export function differences(world: World, other: World): number[] {
  const isSameSize = world.width === other.width && world.height === other.height;
  return [...world.characters.keys()].filter(
    (cell) =>
      world.kinds[cell] !== 'outside' &&
      (!isSameSize || world.characters[cell] !== other.characters[cell]),
  );
}

/** A world with numbered lines, and with some cells marked by a character that it does not use. */
export function drawWorld(world: World, marked: readonly number[], meaning = 'the fault'): string {
  const { characters, stride, width, height } = world;
  const mark = ['X', '!', '?', '%'].find((each) => !characters.includes(each)) ?? 'X';
  const cells = new Set(marked);
  const rows = Array.from({ length: height }, (_, y) => {
    const row = Array.from({ length: width }, (_, x) => (y + 1) * stride + x + 1);
    const text = row.map((cell) => (cells.has(cell) ? mark : characters[cell])).join('');
    return `${String(y + 1).padStart(3)} |${text}|${row.some((cell) => cells.has(cell)) ? ' <' : ''}`;
  });
  return printable([...rows, ...(cells.size > 0 ? [`${mark} marks ${meaning}.`] : [])].join('\n'));
}

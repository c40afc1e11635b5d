import type { Random } from '@sprout-arcade/random';
import { generate } from '../../generation/generate.js';
import type { Size } from '../../world.js';
import { spreadFrom } from '../rules/ground.js';
import type { LayoutKind } from '../state.js';
import { CODES } from '../tiles.js';

/** The part of a floor that a layout fills. Set pieces lie beside it. */
export const LAYOUT_SIZE: Size = { width: 42, height: 24 };
const { width: WIDTH, height: HEIGHT } = LAYOUT_SIZE;
/** The cells at each edge that are left undug. */
const MARGIN = 2;

/** Digs ground that is all one piece, as character codes. Walls are added later. */
type Layout = (random: Random) => Uint8Array;

function isInside(cell: number): boolean {
  const x = cell % WIDTH;
  const row = Math.floor(cell / WIDTH);
  return x >= MARGIN && x < WIDTH - MARGIN && row >= MARGIN && row < HEIGHT - MARGIN;
}

/** Classic's rooms and hallways. */
function digHalls(random: Random): Uint8Array {
  const text = generate(LAYOUT_SIZE, random).world.rows.join('').replaceAll('#', ' ');
  return new Uint8Array(text.length).map((_, cell) => text.charCodeAt(cell));
}

const AROUND = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]);
const CAVE = { openChance: 0.53, smoothings: 3, fewestCells: 330, mostCells: 470 };

/** A cellular automaton: noise, smoothed by a majority vote, of which one piece is kept. */
function digCaves(random: Random): Uint8Array {
  for (;;) {
    let open = new Uint8Array(WIDTH * HEIGHT).map((_, cell) =>
      Number(isInside(cell) && random.chance(CAVE.openChance)),
    );
    for (let pass = 0; pass < CAVE.smoothings; pass++) {
      const last = open;
      open = last.map((_, cell) => {
        let votes = 0;
        for (const step of AROUND) votes += last[cell + step] ?? 0;
        return Number(votes > AROUND.length / 2 && isInside(cell));
      });
    }
    const middle = open.indexOf(1, (HEIGHT / 2) * WIDTH + WIDTH / 3);
    const piece = spreadFrom(WIDTH, [middle], (cell) => open[cell] === 1);
    if (piece.size >= CAVE.fewestCells && piece.size <= CAVE.mostCells) {
      return open.map((_, cell) => (piece.has(cell) ? CODES.floor : CODES.nothing));
    }
  }
}

const RUINS = { narrowest: 4, longest: 10, doorChance: 0.6, rows: 16 };

/** Recursive division: rooms that share their walls, with doors and breaches between them. */
function digRuins(random: Random): Uint8Array {
  const cells = new Uint8Array(WIDTH * HEIGHT).fill(CODES.nothing);

  /** Fills a box. `along` is the step between cells on its longer side, and `across` on the other. */
  function divide(
    corner: number,
    along: number,
    length: number,
    across: number,
    depth: number,
  ): void {
    if (depth > length) {
      divide(corner, across, depth, along, length);
      return;
    }
    if (length <= RUINS.longest) {
      for (let a = 0; a < length; a++) {
        for (let b = 0; b < depth; b++) cells[corner + a * along + b * across] = CODES.floor;
      }
      return;
    }
    const cut = random.int(RUINS.narrowest, length - RUINS.narrowest - 1);
    divide(corner, along, cut, across, depth);
    divide(corner + (cut + 1) * along, along, length - cut - 1, across, depth);
    const gaps = Array.from({ length: depth }, (_, b) => corner + cut * along + b * across).filter(
      (cell) => cells[cell - along] === CODES.floor && cells[cell + along] === CODES.floor,
    );
    const [first = 0, ...others] = random.shuffle(gaps);
    const second = others.find((cell) => Math.abs(cell - first) > RUINS.narrowest * across);
    for (const cell of second ? [first, second] : [first]) {
      cells[cell] = random.chance(RUINS.doorChance) ? CODES.door : CODES.hallway;
    }
  }

  const top = random.int(MARGIN, HEIGHT - MARGIN - RUINS.rows);
  divide(top * WIDTH + MARGIN, 1, WIDTH - 2 * MARGIN, WIDTH, RUINS.rows);
  return cells;
}

/** Every kind of layout. */
export const LAYOUTS: Readonly<Record<LayoutKind, Layout>> = {
  halls: digHalls,
  caves: digCaves,
  ruins: digRuins,
};

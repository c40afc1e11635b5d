import type { AppleColour } from '../../apple.js';
import {
  DIRECTIONS,
  isSameCell,
  neighbour,
  type Board,
  type Direction,
  type Point,
} from '../../board.js';
import type { Body } from '../../game.js';
import type { Tile } from '../tiles.js';

/** What a garden holds before the first move. */
export interface GardenLayout {
  readonly board: Board;
  readonly tiles: readonly (Tile | null)[];
  readonly body: Body;
  readonly direction: Direction;
  /** The run of apples. Each appears when the one before is eaten, even under the snake. */
  readonly apples: readonly Point[];
}

const ARROWS = '<^>v';
const PORTALS = 'ABC';
const GATES: Readonly<Record<string, AppleColour>> = { R: 'red', O: 'orange', Y: 'yellow' };

interface Mark {
  readonly cell: Point;
  readonly sign: string;
}

function tileOf({ cell, sign }: Mark, marks: readonly Mark[]): Tile | null {
  const colour = GATES[sign];
  if (colour) return { ...cell, kind: 'gate', colour };
  if (sign === '#') return { ...cell, kind: 'hedge' };
  if (ARROWS.includes(sign)) {
    return { ...cell, kind: 'one-way', direction: ARROWS.indexOf(sign) as Direction };
  }
  const twin = marks.find((other) => other.sign === sign && other.cell !== cell)?.cell;
  return twin && PORTALS.includes(sign)
    ? { ...cell, kind: 'portal', pair: PORTALS.indexOf(sign), twin }
    : null;
}

function wayBetween(from: Point, to: Point): Direction | undefined {
  return DIRECTIONS.find((way) => isSameCell(neighbour(from, way), to));
}

/**
 * Reads a garden from its picture: `@` is the head and `o` the body, which must not touch itself,
 * `1` to `9` the apples, `#` a hedge, `<^>v` one-way paths, `R`, `O` and `Y` gates, and `A`, `B`
 * and `C` pairs of portals.
 */
export function readMap(map: string): GardenLayout {
  const rows = map.trim().split(/\s+/);
  const marks = rows.flatMap((row, y) => Array.from(row, (sign, x) => ({ cell: { x, y }, sign })));
  const cellsOf = (wanted: string): Point[] =>
    marks.filter(({ sign }) => sign === wanted).map(({ cell }) => cell);

  const body = cellsOf('@');
  const segments = cellsOf('o');
  for (const last of body) {
    const next = segments.find(
      (cell) => !body.includes(cell) && wayBetween(last, cell) !== undefined,
    );
    if (next) body.push(next);
  }
  const [head, neck] = body;
  const direction = head && neck && wayBetween(neck, head);
  if (!head || direction === undefined) throw new RangeError('a garden needs a head and a body');
  return {
    board: { cols: marks.length / rows.length, rows: rows.length },
    tiles: marks.map((mark) => tileOf(mark, marks)),
    body: [head, ...body.slice(1)],
    direction,
    apples: Array.from('123456789').flatMap(cellsOf),
  };
}

import {
  FRUIT,
  hasCrashed,
  HEAD,
  INK,
  NO_OVERLAY,
  stepBetween,
  WHITE,
  type Overlay,
} from '@sprout-arcade/play/snake';
import { APPLE_POINTS, appleColour, type Game } from '@sprout-arcade/snake-core';
import {
  createFrame,
  type Colour,
  type Frame,
  type Point,
  type Tile,
} from '@sprout-arcade/tile-renderer';

/** Dark, so that thin lines show on it. */
const SQUARES = [0x14301d, 0x193923] as const;
const CYCLE_LINE = 0x5f8f68;
const ROUTE_LINE = 0x8fd0ff;

/** Line characters, by the sum of the sides that they join: 1 left, 2 up, 4 right and 8 down. */
const BODY = ' ═║╝══╚ ║╗║ ╔';
const THIN = ' ─│╯──╰ │╮│ ╭';
const RIGHT = 4;

const ARROWS = '←↑→↓';
const HEADS = '◄▲►▼';

/** The direction from a cell to the one beside it. */
function wayTo(from: Point, to: Point): number {
  const { x, y } = stepBetween(from, to);
  return x === 0 ? 2 + y : 1 + x;
}

/** Two characters that join a cell to those beside it. The second is the way out to the right. */
function link(lines: string, cell: Point, ...joined: (Point | undefined)[]): string {
  const sides = joined.reduce((sum, other) => (other ? sum | (1 << wayTo(cell, other)) : sum), 0);
  return lines.charAt(sides) + lines.charAt(sides & RIGHT);
}

/**
 * A game in tiles of two characters, for a terminal. Shape alone tells things apart: the body is a
 * double line, the cycle a single one, the route arrows, and the apple a disc beside its worth.
 */
export function tileFrame(game: Game, { route, cycle }: Overlay = NO_OVERLAY): Frame {
  const { board, body, colours, apple } = game;
  const tiles = new Map<number, Tile>();
  const tileOf = (
    kind: string,
    cell: Point,
    character: string,
    foreground: Colour,
    fill?: Colour,
  ): Tile => {
    const background = fill ?? SQUARES[(cell.x + cell.y) % 2] ?? INK;
    return { kind, description: kind, character, foreground, background };
  };
  const put: (...tile: Parameters<typeof tileOf>) => void = (kind, cell, ...look) =>
    void tiles.set(cell.y * board.cols + cell.x, tileOf(kind, cell, ...look));

  cycle.slice(1, -1).forEach((cell, index) => {
    put('cycle', cell, link(THIN, cell, cycle[index], cycle[index + 2]), CYCLE_LINE);
  });
  route.slice(0, -1).forEach((cell, index) => {
    put('route', cell, `${ARROWS.charAt(wayTo(cell, route[index + 1] ?? cell))} `, ROUTE_LINE);
  });
  body.forEach((cell, index) => {
    const line = link(BODY, cell, body[index - 1], body[index + 1]);
    const colour = colours[index - 1];
    const face = hasCrashed(game) ? 'X' : HEADS.charAt(game.direction);
    if (colour) put('segment', cell, line, FRUIT[colour]);
    else put('head', cell, face + line.charAt(1), WHITE, HEAD);
  });
  if (apple) {
    const colour = appleColour(apple);
    put('apple', apple, `●${APPLE_POINTS[colour]}`, colour === 'red' ? WHITE : INK, FRUIT[colour]);
  }

  return createFrame(board, (x, y) => ({
    tile: tiles.get(y * board.cols + x) ?? tileOf('lawn', { x, y }, '  ', INK),
  }));
}

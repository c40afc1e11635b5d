import {
  FRUIT,
  INK,
  portalColour,
  sideColour,
  WHITE,
  type Flash,
  type Overlay,
} from '@sprout-arcade/play/snake';
import { APPLE_POINTS, appleColour } from '@sprout-arcade/snake-core';
import {
  directionBetween,
  isGateOpen,
  type Round,
  type Tile as GardenTile,
} from '@sprout-arcade/snake-core/ways';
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
const HEDGE = 0x4f9a48;
const PATH = 0xd9c48f;
const GHOST = 0xb9c7d6;

/** Line characters, by the sum of the sides that they join: 1 left, 2 up, 4 right and 8 down. */
const BODY = ' ═║╝══╚ ║╗║ ╔';
const SECOND_BODY = ' ━┃┛━━┗ ┃┓┃ ┏';
const THIN = ' ─│╯──╰ │╮│ ╭';
const RIGHT = 4;

const ARROWS = '←↑→↓';
const HEADS = '◄▲►▼';
const ONE_WAYS = ['<<', '^^', '>>', 'vv'] as const;

/** Two characters, their colour, and what lies behind them if that is not the lawn. */
type Look = readonly [characters: string, foreground: Colour, fill?: Colour];
type Put = (cell: Point, ...look: Look) => void;

/** What is drawn besides the game itself. */
interface Extras extends Partial<Overlay> {
  readonly ghost?: Round;
  readonly flashes?: readonly Flash[];
}

/** Two characters that join a cell to those beside it. The second is the way out to the right. */
function link(round: Round, lines: string, cell: Point, ...joined: (Point | undefined)[]): string {
  const sides = joined.reduce((sum, other) => {
    const way = other ? directionBetween(round, cell, other) : null;
    return way === null ? sum : sum | (1 << way);
  }, 0);
  return lines.charAt(sides) + lines.charAt(sides & RIGHT);
}

/** A gate shows the worth of the apple that opens it, and a portal its pair's letter. */
function terrainLook(round: Round, tile: GardenTile): Look {
  if (tile.kind === 'hedge') return ['▓▓', HEDGE];
  if (tile.kind === 'one-way') return [ONE_WAYS[tile.direction], PATH];
  if (tile.kind === 'portal') return [`@${'ABC'.charAt(tile.pair)}`, INK, portalColour(tile.pair)];
  const [worth, colour] = [APPLE_POINTS[tile.colour], FRUIT[tile.colour]];
  return isGateOpen(round, tile.colour) ? [`:${worth}`, colour] : [`#${worth}`, INK, colour];
}

function putPlan(round: Round, { route = [], cycle = [] }: Extras, put: Put): void {
  cycle.slice(1, -1).forEach((cell, index) => {
    put(cell, link(round, THIN, cell, cycle[index], cycle[index + 2]), CYCLE_LINE);
  });
  const { cols, rows } = round.board;
  const cells = route.map(({ x, y }) => ({ x: (x + 9 * cols) % cols, y: (y + 9 * rows) % rows }));
  cells.slice(0, -1).forEach((cell, index) => {
    const way = directionBetween(round, cell, cells[index + 1] ?? cell) ?? 0;
    put(cell, `${ARROWS.charAt(way)} `, ROUTE_LINE);
  });
}

function putSnakes(round: Round, put: Put): void {
  round.snakes.forEach(({ body, colours, direction, crash }, snake) => {
    const side = sideColour(snake);
    // Tail first, since a peaceful snake may lie over itself.
    for (const [index, cell] of [...body.entries()].reverse()) {
      const line = link(round, snake ? SECOND_BODY : BODY, cell, body[index - 1], body[index + 1]);
      const colour = colours[index - 1];
      const mark = round.status === 'playing' ? '!' : 'X';
      if (colour) put(cell, line, round.snakes.length > 1 ? side : FRUIT[colour]);
      else
        put(
          cell,
          (crash ? mark : HEADS.charAt(direction)) + line.charAt(1),
          snake ? INK : WHITE,
          side,
        );
    }
  });
}

/** A meal leaves its points for a moment, and an apple that has aged is starred. */
function putFlashes(round: Round, flashes: readonly Flash[], put: Put): void {
  const isUnderHead = (cell: Point): boolean =>
    round.snakes.some(({ body: [head] }) => head.x === cell.x && head.y === cell.y);
  for (const flash of flashes) {
    if (flash.type !== 'ate' && flash.type !== 'aged') continue;
    const sign = flash.type === 'ate' ? '+' : '*';
    if (!isUnderHead(flash.cell))
      put(flash.cell, sign + String(APPLE_POINTS[flash.colour]), INK, WHITE);
  }
}

/**
 * A game in tiles of two characters, for a terminal. Shape alone tells things apart: the body is a
 * double line, a second snake a heavy one, the cycle a thin one, the route arrows, a ghost shading,
 * and the apple a disc beside its worth.
 */
export function tileFrame(round: Round, extras: Extras = {}): Frame {
  const { board } = round;
  const looks = new Map<number, Look>();
  const put: Put = ({ x, y }, ...look) => void looks.set(y * board.cols + x, look);

  for (const cell of extras.ghost?.snakes[0].body ?? []) put(cell, '░░', GHOST);
  for (const cell of extras.ghost?.apples ?? []) put(cell, '○ ', GHOST);
  for (const tile of round.tiles) if (tile) put(tile, ...terrainLook(round, tile));
  putPlan(round, extras, put);
  putSnakes(round, put);
  for (const apple of round.apples) {
    const colour = appleColour(apple);
    put(apple, `●${APPLE_POINTS[colour]}`, colour === 'red' ? WHITE : INK, FRUIT[colour]);
  }
  putFlashes(round, extras.flashes ?? [], put);

  return createFrame(board, (x, y): { tile: Tile } => {
    const [character, foreground, fill] = looks.get(y * board.cols + x) ?? ['  ', INK];
    const background = fill ?? SQUARES[(x + y) % 2] ?? INK;
    return { tile: { kind: character, description: character, character, foreground, background } };
  });
}

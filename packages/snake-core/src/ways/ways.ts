import { Direction, type Board, type Point } from '../board.js';
import { middleOf, type Body } from '../game.js';
import { EMPTY_SCOREBOARD } from '../scoreboard.js';
import { gardenNamed } from './gardens/gardens.js';
import type { Field, Outcome, Setup, Snake, Supply, WayName } from './round.js';
import { supplyOf } from './supply.js';

/** What a front end needs to know of a way to play. */
export interface Way {
  /** How many snakes there are. */
  readonly snakes: number;
  /** How many apples lie on the board at once. */
  readonly apples: number;
  /** The move after which the game ends, if there is one. */
  readonly moveLimit: number | null;
  /** The score that wins, if there is one. */
  readonly target: number | null;
  /** Whether a crash only stops the snake. */
  readonly forgives: boolean;
  /** Whether a move may be taken back. */
  readonly allowsUndo: boolean;
  /** The fewest cells along a side of its board. */
  readonly shortestSide: number;
}

interface Opening extends Pick<Field, 'board' | 'edges' | 'tiles' | 'snakes'> {
  readonly supply: Supply;
}

/** All the rules that differ between ways. */
interface WayDefinition extends Way {
  readonly open: (setup: Setup) => Opening;
}

function snakeOn(body: Body, direction: Direction): Snake {
  const colours = body.slice(1).map(() => 'red' as const);
  return { body, colours, direction, scoreboard: EMPTY_SCOREBOARD, crash: null };
}

function openLawn(setup: Setup, snakes: Field['snakes']): Opening {
  return { board: setup.board, edges: setup.edges, tiles: [], snakes, supply: supplyOf(setup) };
}

/** Each snake is the other turned half a circle, and their rows differ, so neither has an edge. */
function duellists({ cols, rows }: Board): Field['snakes'] {
  const y = Math.floor(rows / 4);
  const body = (place: (x: number) => Point): Body => [place(2), place(1), place(0)];
  const first = body((x) => ({ x, y: rows - 1 - y }));
  const second = body((x) => ({ x: cols - 1 - x, y }));
  return [snakeOn(first, Direction.RIGHT), snakeOn(second, Direction.LEFT)];
}

const standard: WayDefinition = {
  snakes: 1,
  apples: 1,
  moveLimit: null,
  target: null,
  forgives: false,
  allowsUndo: false,
  shortestSide: 2,
  open: (setup) => openLawn(setup, [snakeOn([middleOf(setup.board)], Direction.LEFT)]),
};

/** Every way to play. A new one is an entry here. */
const DEFINITIONS: Readonly<Record<WayName, WayDefinition>> = {
  standard,
  garden: {
    ...standard,
    allowsUndo: true,
    open({ garden }) {
      const { board, tiles, body, direction, apples } = gardenNamed(garden);
      const snakes = [snakeOn(body, direction)] as const;
      return { board, edges: 'walls', tiles, snakes, supply: { run: apples } };
    },
  },
  orchard: { ...standard, apples: 5, moveLimit: 500, shortestSide: 4 },
  peaceful: { ...standard, forgives: true },
  duel: {
    ...standard,
    snakes: 2,
    apples: 3,
    moveLimit: 500,
    target: 75,
    shortestSide: 6,
    open: (setup) => openLawn(setup, duellists(setup.board)),
  },
};

/** The facts of each way to play. */
export const WAYS: Readonly<Record<WayName, Way>> = DEFINITIONS;

/** The board, snakes and supply of apples with which a game begins. */
export function openingOf(setup: Setup): Opening {
  return DEFINITIONS[setup.way].open(setup);
}

function statusOf({ snakes, apples, steps }: Field, { target, moveLimit }: Way): Outcome['status'] {
  if (snakes.some(({ crash }) => crash)) return 'crashed';
  const isReached = snakes.some(({ scoreboard }) => scoreboard.score >= (target ?? Infinity));
  if (isReached || apples.length === 0) return 'won';
  return steps === moveLimit ? 'time-up' : 'playing';
}

/** How a game stands after a move. A duel goes to the only survivor, or else to the higher score. */
export function judge(field: Field, way: Way): Outcome {
  const status = statusOf(field, way);
  const [first, second] = field.snakes;
  if (status === 'playing' || !second) return { status, winner: null };
  const lead =
    Number(second.crash !== null) - Number(first.crash !== null) ||
    first.scoreboard.score - second.scoreboard.score;
  return { status, winner: lead === 0 ? null : Number(lead < 0) };
}

import { Direction } from '@sprout-arcade/snake-core';
import {
  GARDENS,
  gardenSetup,
  startRound,
  type Round,
  type Snake,
  type Tile,
} from '@sprout-arcade/snake-core/ways';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Pose } from './lawn.js';

const BOARD = { cols: 6, rows: 4 };
const BLANK = startRound({ way: 'standard', board: BOARD, edges: 'walls', seed: 0 });

/** A cell, written as its column and its row. */
const cellAt = (digits: number): Point => ({ x: Math.floor(digits / 10), y: digits % 10 });

function snake(direction: Direction, head: number, ...tail: number[]): Snake {
  const colours = tail.map((_, index) => (index % 3 === 2 ? 'orange' : 'red'));
  return { ...BLANK.snakes[0], direction, colours, body: [cellAt(head), ...tail.map(cellAt)] };
}

/** Each apple is a little older than the one before. */
function posed(snakes: Round['snakes'], ...apples: number[]): Round {
  return {
    ...BLANK,
    snakes,
    apples: apples.map((cell, at) => ({ ...cellAt(cell), lifeTime: 3 + 9 * at })),
  };
}

function withTiles(round: Round, ...some: Tile[]): Round {
  const tiles = Array.from(
    { length: BOARD.cols * BOARD.rows },
    (_, at) => some.find(({ x, y }) => y * BOARD.cols + x === at) ?? null,
  );
  return { ...round, tiles };
}

const hedges = (...cells: number[]): Tile[] =>
  cells.map((cell) => ({ ...cellAt(cell), kind: 'hedge' }));
const { LEFT, RIGHT } = Direction;

const WAY_POSES: Readonly<Record<string, Pose>> = {
  standard: { round: posed([snake(RIGHT, 21, 11, 12, 13, 23, 33, 43)], 41) },
  garden: {
    round: withTiles(
      posed([snake(RIGHT, 11, 1, 2)], 51),
      ...hedges(30, 32, 33),
      { ...cellAt(31), kind: 'gate', colour: 'orange' },
      { ...cellAt(13), kind: 'portal', pair: 0, twin: cellAt(53) },
      { ...cellAt(53), kind: 'portal', pair: 0, twin: cellAt(13) },
    ),
  },
  orchard: { round: posed([snake(RIGHT, 22, 12, 2)], 42, 10, 31, 50, 53) },
  peaceful: {
    round: withTiles(posed([snake(RIGHT, 42, 32, 22, 21, 11)], 30), ...hedges(50, 51, 52, 53)),
  },
  duel: { round: posed([snake(RIGHT, 12, 2, 3, 13, 23), snake(LEFT, 41, 51, 50, 40, 30)], 21, 33) },
  race: {
    round: posed([snake(RIGHT, 32, 22, 12, 13, 3)], 52),
    ghost: posed([snake(RIGHT, 21, 11, 10, 0)], 40),
  },
};

/** The picture of a menu's item: a way to play, or a garden as it starts. */
export function poseOf(id: string): Pose | undefined {
  return GARDENS.some((garden) => garden.id === id)
    ? { round: startRound(gardenSetup(id)) }
    : WAY_POSES[id];
}

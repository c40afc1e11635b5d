import type { Random } from '@sprout-arcade/random';
import { Direction, neighbour, STANDARD_BOARD, type Point } from '@sprout-arcade/snake-core';
import { makeMove, type Move, type Segment, type Snake } from './move.js';

const { cols, rows } = STANDARD_BOARD;
const DIRECTIONS = Object.values(Direction);
const MIDDLE = { x: 7, y: 7 };
const LONGER_LENGTHS = [5, 6, 8, 12, 20, 40];

/** From the head back, the quarter turns at each segment of snakes that curl round to the head. */
const CURLS = [
  [1, 1, 0],
  [1, 1, 0, 0],
  [1, 1, 0, 1, 0, 0],
  [0, 1, 1, 0, 0, 0],
];

const turn = (direction: Direction, quarters: number): Direction =>
  ((direction + quarters + 4) % 4) as Direction;
const isOnBoard = ({ x, y }: Point): boolean => x >= 0 && x < cols && y >= 0 && y < rows;
const covers = (snake: readonly Point[], { x, y }: Point): boolean =>
  snake.some((segment) => segment.x === x && segment.y === y);

/** A snake laid out backwards from its head. It stops short where it would leave the board or cross. */
function laySnake(head: Point, direction: Direction, turns: readonly number[]): Snake {
  let last: Segment = { ...head, direction, colour: 0 };
  const snake: [Segment, ...Segment[]] = [last];
  for (const quarters of turns) {
    const cell = neighbour(last, turn(last.direction, 2));
    if (!isOnBoard(cell) || covers(snake, cell)) break;
    last = { ...cell, direction: turn(last.direction, quarters), colour: snake.length % 3 };
    snake.push(last);
  }
  return snake;
}

/** A snake that fills the board row by row from the top left, where its tail is. */
export function fillingSnake(length: number): Snake {
  const segmentAt = (place: number): Segment => {
    const [y, along] = [Math.floor(place / cols), place % cols];
    const across = y % 2 === 0 ? Direction.RIGHT : Direction.LEFT;
    const x = y % 2 === 0 ? along : cols - 1 - along;
    return { x, y, direction: along === 0 ? Direction.DOWN : across, colour: place % 3 };
  };
  const body = Array.from({ length: length - 1 }, (_, index) => segmentAt(length - 2 - index));
  return [segmentAt(length - 1), ...body];
}

/** Short snakes of every shape, curled ones, some along each wall, and longer ones at random. */
export function sampleSnakes(random: Random): Snake[] {
  const shapes = [[], [0], [1], [-1], [0, 0], [1, -1], [-1, 0], ...CURLS];
  const mirrored = CURLS.map((turns) => turns.map((quarters) => -quarters));
  const nearWalls = [0, 1, cols - 2, cols - 1]
    .map((x) => ({ ...MIDDLE, x }))
    .concat([0, 1, rows - 2, rows - 1].map((y) => ({ ...MIDDLE, y })));
  const snakes = DIRECTIONS.flatMap((direction) => [
    ...[...shapes, ...mirrored].map((turns) => laySnake(MIDDLE, direction, turns)),
    ...nearWalls.flatMap((head) => [[], [0]].map((turns) => laySnake(head, direction, turns))),
    ...LONGER_LENGTHS.map((length) => {
      const head = { x: random.int(2, cols - 3), y: random.int(2, rows - 3) };
      const turns = Array.from({ length: length - 1 }, () => random.pick([0, 0, 0, 1, -1]));
      return laySnake(head, direction, turns);
    }),
  ]);
  return [...snakes, fillingSnake(40), fillingSnake(120)].sort((a, b) => a.length - b.length);
}

/** Each snake steered each way, with the apple ahead, in line with that cell, or far off. */
export function sampleMoves(snakes: readonly Snake[], random: Random): Move[] {
  return snakes.flatMap((snake) =>
    DIRECTIONS.flatMap((wanted) => {
      const ahead = neighbour(snake[0], wanted);
      const inLine = random.pick([
        { x: ahead.x, y: (ahead.y + 3) % rows },
        { x: (ahead.x + 3) % cols, y: ahead.y },
      ]);
      const isFree = (cell: Point): boolean => isOnBoard(cell) && !covers(snake, cell);
      const elsewhere = [inLine, { x: cols - 1, y: rows - 1 }, { x: 0, y: 0 }].find(isFree);
      return [elsewhere, ahead].flatMap((cell) =>
        cell && isFree(cell) ? makeMove(snake, wanted, { ...cell, colour: random.int(0, 2) }) : [],
      );
    }),
  );
}

/** Moves that leave two cells free, one, and none. */
export function lastMoves(): Move[] {
  const cells = cols * rows;
  const corner = { x: cols - 1, y: rows - 1, colour: 0 };
  const eating = (length: number): Move => {
    const snake = fillingSnake(length);
    return makeMove(snake, Direction.RIGHT, { ...neighbour(snake[0], Direction.RIGHT), colour: 1 });
  };
  return [
    makeMove(fillingSnake(cells - 2), Direction.RIGHT, corner),
    ...[2, 1].map((free) => eating(cells - free)),
  ];
}

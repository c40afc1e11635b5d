import { createRandom } from '@sprout-arcade/random';
import { directionAt, DIRECTIONS, STANDARD_BOARD } from '../board.js';
import { readMap } from '../ways/gardens/map.js';
import {
  gardenSetup,
  playMove,
  rivalMove,
  startMatch,
  startRound,
  type Round,
  type Setup,
  type WayName,
} from '../ways/index.js';
import { gameFrom } from './drawing.js';

export const setupOf = (way: WayName, changes: Partial<Setup> = {}): Setup => ({
  way,
  board: STANDARD_BOARD,
  edges: 'walls',
  seed: 1,
  ...changes,
});

/** A position from rows of text: one snake is `a` (the head), `b`…, another `A`, `B`…, and apples `@`. */
export function roundFrom(way: WayName, rows: string[]): Round {
  const start = startRound(setupOf(way));
  const snakeIn = (drawn: string[]) => {
    const { body, colours, direction } = gameFrom(drawn);
    return { ...start.snakes[0], body, colours, direction };
  };
  const capitals = rows.map((row) => row.replace(/[a-z]/g, '.').toLowerCase());
  const apples = rows.flatMap((row, y) =>
    [...row.matchAll(/@/g)].map(({ index: x }) => ({ x, y, lifeTime: 0 })),
  );
  return {
    ...start,
    board: { cols: rows[0]!.length, rows: rows.length },
    snakes: way === 'duel' ? [snakeIn(rows), snakeIn(capitals)] : [snakeIn(rows)],
    apples,
  };
}

/** The opening of a garden drawn as the game's own are. */
export function gardenFrom(map: string): Round {
  const { board, tiles, body, direction, apples } = readMap(map);
  const start = startRound(gardenSetup('first-steps'));
  const colours = body.slice(1).map(() => 'red' as const);
  return {
    ...start,
    board,
    tiles,
    snakes: [{ ...start.snakes[0], body, direction, colours }],
    apples: [{ ...apples[0]!, lifeTime: 0 }],
    supply: { run: apples.slice(1) },
  };
}

/** Plays a string of `L`, `U`, `R` and `D` for each snake. */
export function playOn(round: Round, ...moves: string[]) {
  return Array.from(moves[0]!).reduce(
    (now, _, index) =>
      playMove(
        now,
        moves.map((letters) => directionAt(letters, index)),
      ),
    round,
  );
}

/** A match in which every snake mostly makes for apples, and now and then goes anywhere. */
export function playedMatch(setup: Setup, moves: number, slips = 0.02) {
  const match = startMatch(setup);
  const random = createRandom(moves);
  const choose = (snake: number) =>
    random.chance(slips) ? random.pick(DIRECTIONS) : rivalMove('medium', match.round(), snake);
  for (let move = 0; move < moves && match.round().status === 'playing'; move++) {
    match.move(...match.round().snakes.map((_, snake) => choose(snake)));
  }
  return match;
}

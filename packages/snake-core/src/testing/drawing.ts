import { APPLE_COLOURS, nthFreeCell, type PlaceApple } from '../apple.js';
import { Direction, DIRECTIONS, isSameCell, neighbour, type Point } from '../board.js';
import { createGame, step, type Game } from '../game.js';

export const firstFreeCell: PlaceApple = (board, body) => nthFreeCell(board, body, 1);

/** Reads a game from rows of text: the body is `a` (the head), `b`, `c`…, and the apple `@`. */
export function gameFrom(rows: string[], lifeTime = 0): Game {
  const find = (character: string): Point[] =>
    rows.flatMap((row, y) => (row.includes(character) ? [{ x: row.indexOf(character), y }] : []));
  const [head, ...behind] = Array.from('abcdefghijklmnopqrstuvwxyz').flatMap(find);
  const [neck] = behind;
  return {
    ...createGame({ cols: rows[0]!.length, rows: rows.length }, firstFreeCell),
    body: [head!, ...behind],
    colours: behind.map(() => APPLE_COLOURS[0]),
    direction:
      DIRECTIONS.find((way) => neck && isSameCell(neighbour(neck, way), head!)) ?? Direction.LEFT,
    apple: { ...find('@')[0]!, lifeTime },
  };
}

/** The rows that `gameFrom` would read. */
export function draw({ board, body, apple }: Game) {
  const rows = Array.from({ length: board.rows }, () => Array<string>(board.cols).fill('.'));
  if (apple) rows[apple.y]![apple.x] = '@';
  body.forEach(({ x, y }, index) => (rows[y]![x] = String.fromCharCode(97 + index)));
  return rows.map((row) => row.join(''));
}

/** Plays a string of `L`, `U`, `R` and `D`. */
export function play(game: Game, moves: string, placeApple = firstFreeCell) {
  return Array.from(moves).reduce(
    (now, letter) => step(now, 'LURD'.indexOf(letter) as Direction, placeApple),
    game,
  );
}

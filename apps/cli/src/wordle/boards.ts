import { boardsOf, shapeOf, type WordleGame, type Row } from '@sprout-arcade/play/wordle';
import type { Point, Viewport } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { GUESS_LIMIT, MODES } from '@sprout-arcade/wordle-core';
import { drawLine } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import { drawTile, letterSpan, type Palette } from './tiles.js';

const TILE_ROWS = 3;
const LONGEST_WITH_TILES = 8;
const ABREAST = 2;
const BOARD_GAP = { x: 3, y: 1 };

/** The room for one letter: the most that lets the boards and the keyboard share 80×24. */
function cellOf({ kind, length }: WordleGame): Viewport {
  const { boards, guessLimit } = MODES[kind];
  if (boards > 1) return { width: 3, height: boards > 2 ? 1 : 2 };
  if (length > LONGEST_WITH_TILES) return { width: 3, height: 2 };
  if (guessLimit > GUESS_LIMIT) return { width: 5, height: 2 };
  return { width: length > 5 ? 5 : 7, height: TILE_ROWS };
}

/** The column of each letter and of each mark, in reading order, and the width of the row. */
function layOutRow(game: WordleGame): {
  letters: number[];
  marks: [number, string][];
  width: number;
} {
  const { direction, marks } = shapeOf(game);
  const cell = cellOf(game).width;
  const startOf = (place: number): number =>
    place * cell + marks.slice(0, place + 1).filter(Boolean).length;
  const width = startOf(game.length);
  const turned = (x: number, size: number): number => (direction === 'rtl' ? width - x - size : x);
  return {
    letters: Array.from({ length: game.length }, (_, place) => turned(startOf(place), cell)),
    marks: marks.flatMap((mark, place): [number, string][] =>
      mark ? [[turned(startOf(place) - 1, 1), mark]] : [],
    ),
    width,
  };
}

/** Where a board begins. */
function cornerOf(game: WordleGame, board: number): Point {
  const { height } = cellOf(game);
  return {
    x: (board % ABREAST) * (layOutRow(game).width + BOARD_GAP.x),
    y: Math.floor(board / ABREAST) * (MODES[game.kind].guessLimit * height + BOARD_GAP.y),
  };
}

/** The room that a game's boards take. */
export function boardsSize(game: WordleGame): Viewport {
  const { boards, guessLimit } = MODES[game.kind];
  // With an odd number of boards, the last is not the furthest right.
  const { x } = cornerOf(game, Math.min(boards, ABREAST) - 1);
  const { y } = cornerOf(game, boards - 1);
  const { height } = cellOf(game);
  return { width: x + layOutRow(game).width, height: y + guessLimit * height };
}

/** Draws every board from a corner: as tiles where they fit, and else as a line a guess. */
export function drawBoards(
  screen: Screen,
  origin: Point,
  game: WordleGame,
  palette: Palette,
): void {
  const cell = cellOf(game);
  const { letters, marks } = layOutRow(game);
  const middle = cell.height === TILE_ROWS ? 1 : 0;

  function drawCell(at: Point, { state, tiles }: Row, place: number): void {
    const tile = tiles[place];
    if (cell.height === TILE_ROWS)
      drawTile(screen, at, cell.width, tile ?? { letter: ' ' }, palette);
    else if (tile) drawLine(screen, at.x, at.y, [letterSpan(tile, palette)]);
    else if (state === 'current') screen.write(at.x + 1, at.y, '_');
    else if (state === 'waiting') screen.write(at.x + 1, at.y, '·', STYLES.quiet);
  }

  boardsOf(game).forEach(({ rows }, board) => {
    const corner = cornerOf(game, board);
    rows.forEach((row, index) => {
      const y = origin.y + corner.y + index * cell.height;
      const left = origin.x + corner.x;
      letters.forEach((x, place) => drawCell({ x: left + x, y }, row, place));
      for (const [x, mark] of marks) screen.write(left + x, y + middle, mark);
    });
  });
}

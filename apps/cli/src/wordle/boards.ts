import { boardsOf, RULES, type Game, type Row } from '@sprout-arcade/play/wordle';
import type { Point, Viewport } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import { drawLine } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import { drawLeaf, letterSpan, type Palette } from './leaves.js';

const LEAF_ROWS = 3;
const BOARD_GAP = { x: 3, y: 1 };

/** The room for one letter: the most that lets the boards and the keyboard share 80×24. */
function cellOf({ kind, length }: Game): Viewport {
  const { boards, limit } = RULES[kind];
  if (boards > 1) return { width: 3, height: boards > 2 ? 1 : 2 };
  if (limit > GUESS_LIMIT) return { width: 5, height: 2 };
  return { width: length > 5 ? 5 : 7, height: LEAF_ROWS };
}

/** Where a board begins. They stand two abreast. */
function cornerOf(game: Game, board: number): Point {
  const { width, height } = cellOf(game);
  return {
    x: (board % 2) * (game.length * width + BOARD_GAP.x),
    y: Math.floor(board / 2) * (RULES[game.kind].limit * height + BOARD_GAP.y),
  };
}

/** The room that a game's boards take. */
export function boardsSize(game: Game): Viewport {
  const { boards, limit } = RULES[game.kind];
  const { x, y } = cornerOf(game, boards - 1);
  const { width, height } = cellOf(game);
  return { width: x + game.length * width, height: y + limit * height };
}

/** Draws every board from a corner: as leaves where they fit, and else as a line a guess. */
export function drawBoards(screen: Screen, origin: Point, game: Game, palette: Palette): void {
  const cell = cellOf(game);

  function drawCell(at: Point, { state, leaves }: Row, place: number): void {
    const leaf = leaves[place];
    if (cell.height === LEAF_ROWS)
      drawLeaf(screen, at, cell.width, leaf ?? { letter: ' ' }, palette);
    else if (leaf) drawLine(screen, at.x, at.y, [letterSpan(leaf, palette)]);
    else if (state === 'current') screen.write(at.x + 1, at.y, '_');
    else if (state === 'waiting') screen.write(at.x + 1, at.y, '·', STYLES.quiet);
  }

  boardsOf(game).forEach(({ rows }, board) => {
    const corner = cornerOf(game, board);
    rows.forEach((row, index) => {
      const y = origin.y + corner.y + index * cell.height;
      for (let place = 0; place < game.length; place++) {
        drawCell({ x: origin.x + corner.x + place * cell.width, y }, row, place);
      }
    });
  });
}

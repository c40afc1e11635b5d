import {
  bestResult,
  boardsOf,
  capitals,
  letterRows,
  type Board,
  type Game,
} from '@sprout-arcade/play/wordle';
import { GuessResult } from '@sprout-arcade/wordle-core';
import type { Line, Span } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import { letterSpan, MARKS, type Palette } from './leaves.js';

/** Ten keys of three columns, with a gap between each two. */
export const KEYBOARD_WIDTH = 39;

/** The keyboard. With several boards a key has a mark for each, laid out as they are. */
export function keyboardLines(game: Game, palette: Palette): Line[] {
  const boards = boardsOf(game);

  function mark(board: Board, letter: string): Span {
    const result = board.solved ? undefined : bestResult(board, letter);
    if (result === undefined) return [' '];
    // Most marks are absent ones, which in colour would bury the letters.
    return [MARKS[result], result === GuessResult.ABSENT ? STYLES.quiet : palette[result]];
  }

  function key(letter: string, pair: readonly Board[], isTop: boolean): Span[] {
    const [only] = pair;
    if (only && pair.length === 1) {
      return [letterSpan({ letter, result: bestResult(only, letter) }, palette)];
    }
    const marks = pair.map((board) => mark(board, letter));
    return [[isTop ? capitals(letter) : ' ', STYLES.strong], ...marks];
  }

  const pairs = [boards.slice(0, 2), boards.slice(2)].filter((pair) => pair.length > 0);
  return letterRows(game).flatMap((letters) => [
    '',
    ...pairs.map((pair, tier) =>
      letters.flatMap((letter): Span[] => [[' '], ...key(letter, pair, tier === 0)]).slice(1),
    ),
  ]);
}

import {
  alphabetOf,
  boardsOf,
  inPairs,
  keyTiles,
  letterRows,
  type WordleGame,
  type Tile,
} from '@sprout-arcade/play/wordle';
import { capitals, directionOf, GuessResult } from '@sprout-arcade/wordle-core';
import type { Line, Span } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import { letterSpan, MARKS, type Palette } from './tiles.js';

/** Ten keys of three columns, with a gap between each two. */
export const KEYBOARD_WIDTH = 39;

function markSpan({ result }: Tile, palette: Palette): Span {
  if (result === undefined) return [' '];
  // Most marks are absent ones, which would make the letters hard to see if they were coloured.
  return [MARKS[result], result === GuessResult.ABSENT ? STYLES.quiet : palette[result]];
}

/** The keyboard. With several boards a key has a mark for each, laid out as they are. */
export function keyboardLines(game: WordleGame, palette: Palette): Line[] {
  const boards = boardsOf(game);

  /** One line of a key: there is one for each pair of boards. */
  function key(letter: string, tier: number): Span[] {
    const pair = inPairs(keyTiles(boards, letter))[tier] ?? [];
    if (boards.length === 1) return pair.map((tile) => letterSpan(tile, palette));
    const marks = pair.map((tile) => markSpan(tile, palette));
    return [[tier === 0 ? capitals(letter) : ' ', STYLES.strong], ...marks];
  }

  const rows = letterRows(alphabetOf(game)).map((row) =>
    directionOf(row[0] ?? '') === 'rtl' ? row.toReversed() : row,
  );
  return rows.flatMap((letters) => [
    '',
    ...inPairs(boards).map((_, tier) =>
      letters.flatMap((letter): Span[] => [[' '], ...key(letter, tier)]).slice(1),
    ),
  ]);
}

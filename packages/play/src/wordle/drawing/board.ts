import { GuessResult, isWin, lettersOf, MODES, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { historiesOf, isPlaying, type WordleGame } from '../control/game.js';

/** What each result is called in message keys and styles. */
export const RESULT_NAMES = {
  [GuessResult.CORRECT]: 'correct',
  [GuessResult.PRESENT]: 'present',
  [GuessResult.ABSENT]: 'absent',
} as const;

/** A letter on a board, with its result once it has been guessed. */
export interface Tile {
  readonly letter: string;
  readonly result?: GuessResult;
}

/** One row of a board. The rows after a board's word was found are spare. */
export interface Row {
  readonly state: 'guessed' | 'found' | 'current' | 'waiting' | 'spare';
  /** The guess, the draft so far, or nothing. */
  readonly tiles: readonly Tile[];
}

/** The rows of one hidden word. */
export interface Board {
  /** One for each guess that the game allows. */
  readonly rows: readonly Row[];
  readonly solved: boolean;
}

/** A guess, letter by letter. */
export function tilesOf({ guess, results }: ScoredGuess): Tile[] {
  return lettersOf(guess).map((letter, place) => ({ letter, result: results[place] }));
}

/** A game's boards, as a view draws them. */
export function boardsOf(game: WordleGame): Board[] {
  const current = isPlaying(game) ? game.guesses.length : null;
  return historiesOf(game).map((history) => {
    const solved = history.some(isWin);
    const rows = Array.from({ length: MODES[game.kind].guessLimit }, (_, index): Row => {
      const scored = history[index];
      if (scored) return { state: isWin(scored) ? 'found' : 'guessed', tiles: tilesOf(scored) };
      if (solved) return { state: 'spare', tiles: [] };
      if (index !== current) return { state: 'waiting', tiles: [] };
      return { state: 'current', tiles: game.draft.map((letter) => ({ letter })) };
    });
    return { rows, solved };
  });
}

/** Boards, or anything that has one for each, two abreast. */
export function inPairs<Item>(items: readonly Item[]): Item[][] {
  const count = Math.ceil(items.length / 2);
  return Array.from({ length: count }, (_, pair) => items.slice(2 * pair, 2 * pair + 2));
}

/**
 * What a letter's key shows for each board: the best that it has scored there, so that it never
 * drops to a worse state. Among several boards, one that is solved shows nothing.
 */
export function keyTiles(boards: readonly Board[], letter: string): Tile[] {
  return boards.map(({ rows, solved }) => {
    const tiles = solved && boards.length > 1 ? [] : rows.flatMap((row) => row.tiles);
    const results = tiles.flatMap((tile) => (tile.letter === letter ? (tile.result ?? []) : []));
    return { letter, result: results.sort((a, b) => a - b)[0] };
  });
}

import {
  foldWord,
  isWin,
  MODES,
  spellWord,
  type GuessResult,
  type LetterRules,
  type ScoredGuess,
} from '@sprout-arcade/wordle-core';
import { historiesOf, isPlaying, rulesOf, type WordleGame } from '../control/game.js';

/** A letter as it is spelt on a board, with its result once it has been guessed. */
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
  /** They say which key each tile belongs to. */
  readonly rules?: LetterRules;
}

/** A guess, letter by letter. */
export function tilesOf({ guess, results }: ScoredGuess, rules?: LetterRules): Tile[] {
  return spellWord(guess, rules).letters.map((letter, place) => ({
    letter,
    result: results[place],
  }));
}

/** A game's boards, as a view draws them. */
export function boardsOf(game: WordleGame): Board[] {
  const current = isPlaying(game) ? game.guesses.length : null;
  const rules = rulesOf(game);
  return historiesOf(game).map((history) => {
    const solved = history.some(isWin);
    const rows = Array.from({ length: MODES[game.kind].guessLimit }, (_, index): Row => {
      const scored = history[index];
      if (scored)
        return { state: isWin(scored) ? 'found' : 'guessed', tiles: tilesOf(scored, rules) };
      if (solved) return { state: 'spare', tiles: [] };
      if (index !== current) return { state: 'waiting', tiles: [] };
      return { state: 'current', tiles: game.draft.map((letter) => ({ letter })) };
    });
    return { rows, solved, rules };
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
  return boards.map(({ rows, solved, rules }) => {
    const tiles = solved && boards.length > 1 ? [] : rows.flatMap((row) => row.tiles);
    const results = tiles.flatMap((tile) =>
      foldWord(tile.letter, rules) === letter ? (tile.result ?? []) : [],
    );
    return { letter, result: results.sort((a, b) => a - b)[0] };
  });
}

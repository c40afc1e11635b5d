import { GuessResult, isWin, lettersOf, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { historiesOf, isPlaying, type Game } from './game.js';
import { RULES } from './mode.js';

/** What each result is called in message keys and styles. */
export const RESULT_NAMES = {
  [GuessResult.CORRECT]: 'correct',
  [GuessResult.PRESENT]: 'present',
  [GuessResult.ABSENT]: 'absent',
} as const;

/** A letter on a board, with its result once it has been guessed. */
export interface Leaf {
  readonly letter: string;
  readonly result?: GuessResult;
}

/** One row of a board. The rows after a board's word was found are spare. */
export interface Row {
  readonly state: 'guessed' | 'found' | 'current' | 'waiting' | 'spare';
  /** The guess, the draft so far, or nothing. */
  readonly leaves: readonly Leaf[];
}

/** One hidden word's side of a game. */
export interface Board {
  /** One for each guess that the game allows. */
  readonly rows: readonly Row[];
  readonly solved: boolean;
}

/** A guess, letter by letter. */
export function leavesOf({ guess, results }: ScoredGuess): Leaf[] {
  return lettersOf(guess).map((letter, place) => ({ letter, result: results[place] }));
}

/** A game's boards, as a view draws them. */
export function boardsOf(game: Game): Board[] {
  const current = isPlaying(game) ? game.guesses.length : null;
  return historiesOf(game).map((history) => {
    const solved = history.some(isWin);
    const rows = Array.from({ length: RULES[game.kind].limit }, (_, index): Row => {
      const scored = history[index];
      if (scored) return { state: isWin(scored) ? 'found' : 'guessed', leaves: leavesOf(scored) };
      if (solved) return { state: 'spare', leaves: [] };
      if (index !== current) return { state: 'waiting', leaves: [] };
      return { state: 'current', leaves: game.draft.map((letter) => ({ letter })) };
    });
    return { rows, solved };
  });
}

/** Boards, or anything that has one for each, two abreast. */
export function inPairs<Item>(items: readonly Item[]): Item[][] {
  return [items.slice(0, 2), items.slice(2)].filter((pair) => pair.length > 0);
}

/**
 * What a letter's key shows for each board: the best that it has scored there, so that it never
 * drops to a worse state. Among several boards, one that is solved shows nothing.
 */
export function keyLeaves(boards: readonly Board[], letter: string): Leaf[] {
  return boards.map(({ rows, solved }) => {
    const leaves = solved && boards.length > 1 ? [] : rows.flatMap((row) => row.leaves);
    const results = leaves.flatMap((leaf) => (leaf.letter === letter ? (leaf.result ?? []) : []));
    return { letter, result: results.sort((a, b) => a - b)[0] };
  });
}

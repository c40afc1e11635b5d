import {
  boardsOf,
  describeEnding,
  describeGame,
  describePrompt,
  isBegun,
  RESULT_NAMES,
  type Tile,
  type WordleGame,
  type WordleState,
  type WordleText,
} from '@sprout-arcade/play/wordle';
import { capitals } from '@sprout-arcade/wordle-core';

/** A tile in words, for a player who cannot see its colour. */
export function describeTile({ letter, result }: Tile, t: WordleText): string {
  const name = capitals(letter);
  return result === undefined ? name : t(`letter.${RESULT_NAMES[result]}`, { letter: name });
}

/** What a key shows, given its `keyTiles`, or undefined if it shows no more than its letter. */
export function describeKey(tiles: readonly Tile[], t: WordleText): string | undefined {
  const clues = tiles.flatMap((tile, board) => {
    if (tile.result === undefined) return [];
    const clue = describeTile(tile, t);
    return tiles.length > 1 ? t('keyboard.onBoard', { clue, number: board + 1 }) : clue;
  });
  return clues.join(t('comma')) || undefined;
}

/** The row at an index, in words: a guess with its results, the draft, or nothing yet. */
export function describeRow(tiles: readonly Tile[], index: number, t: WordleText): string {
  const letters = tiles.map((tile) => describeTile(tile, t)).join(t('comma'));
  return t('board.row', { number: index + 1, letters: letters || t('board.empty') });
}

/** The latest guess, on each board that it went on. */
function describeLatest(game: WordleGame, t: WordleText): string[] {
  const boards = boardsOf(game);
  const index = game.guesses.length - 1;
  return boards.flatMap(({ rows }, board) => {
    const tiles = rows[index]?.tiles ?? [];
    if (tiles.length === 0) return [];
    const name = boards.length > 1 ? [t('board.numbered', { number: board + 1 })] : [];
    return [...name, describeRow(tiles, index, t)];
  });
}

/** What a screen reader should say of the latest change. */
export function announce(state: WordleState, t: WordleText): string {
  const { game, refusal } = state;
  const ending = describeEnding(state, t);
  const closing = ending?.body ?? describePrompt(state, t);
  if (!game) return ending ? `${ending.title}. ${closing}` : '';
  if (refusal) return closing;
  if (!ending && game.draft.length > 0) {
    return describeRow(
      game.draft.map((letter) => ({ letter })),
      game.guesses.length,
      t,
    );
  }
  const news = isBegun(game) ? describeLatest(game, t) : [describeGame(game, t)];
  return [...news, closing].join('. ');
}

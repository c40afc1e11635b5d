import { GUESS_LIMIT, GuessResult } from '@sprout-arcade/wordle-core';
import type { Translate } from '../messages.js';
import type { WordleState } from './controller.js';
import { wordLength, type Clue, type Game } from './game.js';
import { en } from './messages/en.js';

/** Sproutle's text. */
export const wordleMessages = { en };

type T = Translate<typeof wordleMessages>;

/** What each result is called in message keys and styles. */
export const RESULT_NAMES = {
  [GuessResult.CORRECT]: 'correct',
  [GuessResult.PRESENT]: 'present',
  [GuessResult.ABSENT]: 'absent',
} as const;

/** A clue in words, for a player who cannot see its colour. */
export function describeClue({ letter, result }: Clue, t: T): string {
  return t(`letter.${RESULT_NAMES[result]}`, { letter: letter.toUpperCase() });
}

/** One row of the board in words: a guess with its clues, the draft, or nothing yet. */
export function describeRow({ rows, draft }: Game, index: number, t: T): string {
  const typed = index === rows.length ? draft.map((letter) => letter.toUpperCase()) : [];
  const parts = rows[index]?.map((clue) => describeClue(clue, t)) ?? typed;
  return t('board.row', { number: index + 1, letters: parts.join(', ') || t('board.empty') });
}

/** How the game ended, or null while it goes on. */
export function describeResult(game: Game, t: T): { title: string; body: string } | null {
  if (game.status === 'playing') return null;
  const values = { answer: game.answer.toUpperCase(), count: game.rows.length };
  return { title: t(`${game.status}.title`), body: t(`${game.status}.body`, values) };
}

/** The line above the board: why a guess was refused, or how many are left. Empty at the end. */
export function describePrompt({ game, refusal }: WordleState, t: T): string {
  if (game.status !== 'playing') return '';
  const length = wordLength(game);
  const word = game.draft.join('').toUpperCase();
  if (refusal) return t(`refusal.${refusal.code}`, { length, word });
  if (game.rows.length === 0) return t('prompt.first', { length });
  return t('prompt.left', { count: GUESS_LIMIT - game.rows.length });
}

/** What a screen reader should say of the latest change. */
export function announce(state: WordleState, t: T): string {
  const { game, refusal } = state;
  const prompt = describePrompt(state, t);
  if (refusal) return prompt;
  if (game.draft.length > 0) return describeRow(game, game.rows.length, t);
  if (game.rows.length === 0) return prompt;
  return `${describeRow(game, game.rows.length - 1, t)}. ${describeResult(game, t)?.body ?? prompt}`;
}

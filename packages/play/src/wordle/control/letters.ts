import { lettersOf } from '@sprout-arcade/wordle-core';
import type { WordleGame } from './game.js';

/** The rows of an English keyboard. */
export const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((row) => Array.from(row));

/** A to Z. */
export const ENGLISH_LETTERS: readonly string[] = QWERTY.flat();

/**
 * The letter that a key types in a game, if any. Outside a text field some browsers report a dead
 * key and then the bare letter, which stands for its accented form where the list has only one.
 */
export function letterTyped(
  game: WordleGame,
  key: string,
  afterDeadKey: boolean,
): string | undefined {
  const own = game.hosted?.letters ?? [];
  // A Turkish keyboard's I is the capital of ı.
  const letter = key === 'I' && own.includes('ı') ? 'ı' : lettersOf(key).join('');
  const accented = own.filter((l) => l !== letter && l.normalize('NFD').startsWith(letter));
  if (afterDeadKey && accented.length === 1) return accented[0];
  return ENGLISH_LETTERS.includes(letter) || own.includes(letter) ? letter : undefined;
}

import { lettersOf } from '@sprout-arcade/wordle-core';
import type { Game } from './game.js';

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((row) => Array.from(row));
const ROW_LENGTH = 10;

/** Enter and Backspace share the last row. */
const KEYS_BESIDE_LAST_ROW = 3;

/** A to Z. */
export const ENGLISH_LETTERS: readonly string[] = QWERTY.flat();

/** Deals letters into rows as even as can be, with `spare` places left free in the last. */
function inRows(letters: readonly string[], spare: number): string[][] {
  const rows = Math.ceil((letters.length + spare) / ROW_LENGTH);
  const each = Math.ceil((letters.length + spare) / rows);
  return Array.from({ length: rows }, (_, row) => letters.slice(row * each, (row + 1) * each));
}

/** The letters of an on-screen keyboard, row by row. A teacher's own come above A to Z, or alone. */
export function letterRows({ hosted }: Game): readonly (readonly string[])[] {
  const letters = hosted?.letters ?? ENGLISH_LETTERS;
  const others = letters.filter((letter) => !ENGLISH_LETTERS.includes(letter));
  if (others.length === letters.length) return inRows(others, KEYS_BESIDE_LAST_ROW);
  return [...inRows(others, 0), ...QWERTY];
}

/**
 * The letter that a key types in a game, if any. Outside a text field some browsers report a dead
 * key and then the bare letter, which stands for its accented form where the list has only one.
 */
export function letterTyped(game: Game, key: string, afterDeadKey: boolean): string | undefined {
  const own = game.hosted?.letters ?? [];
  // A Turkish keyboard's I is the capital of ı.
  const letter = key === 'I' && own.includes('ı') ? 'ı' : lettersOf(key).join('');
  const accented = own.filter((l) => l !== letter && l.normalize('NFD').startsWith(letter));
  if (afterDeadKey && accented.length === 1) return accented[0];
  return ENGLISH_LETTERS.includes(letter) || own.includes(letter) ? letter : undefined;
}

/** Text in capitals, but for letters such as ß and ı, whose capitals would read as others. */
export function capitals(text: string): string {
  return Array.from(text, (letter) => {
    const capital = letter.toUpperCase();
    return capital.toLowerCase() === letter ? capital : letter;
  }).join('');
}

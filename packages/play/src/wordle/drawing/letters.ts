import type { WordleGame } from '../control/game.js';
import { ENGLISH_LETTERS, QWERTY } from '../control/letters.js';

const ROW_LENGTH = 10;

/** Enter and Backspace share the last row. */
const KEYS_BESIDE_LAST_ROW = 3;

/** Deals letters into rows as even as can be, with `spare` places left free in the last. */
function inRows(letters: readonly string[], spare: number): string[][] {
  const rows = Math.ceil((letters.length + spare) / ROW_LENGTH);
  const each = Math.ceil((letters.length + spare) / rows);
  return Array.from({ length: rows }, (_, row) => letters.slice(row * each, (row + 1) * each));
}

/** The letters of an on-screen keyboard, row by row. A teacher's own come above A to Z, or alone. */
export function letterRows({ hosted }: WordleGame): readonly (readonly string[])[] {
  const letters = hosted?.letters ?? ENGLISH_LETTERS;
  const others = letters.filter((letter) => !ENGLISH_LETTERS.includes(letter));
  if (others.length === letters.length) return inRows(others, KEYS_BESIDE_LAST_ROW);
  return [...inRows(others, 0), ...QWERTY];
}

/** Text in capitals, but for letters such as ß and ı, whose capitals would read as others. */
export function capitals(text: string): string {
  return Array.from(text, (letter) => {
    const capital = letter.toUpperCase();
    return capital.toLowerCase() === letter ? capital : letter;
  }).join('');
}

import { ENGLISH_LETTERS, QWERTY, type Alphabet } from '../control/letters.js';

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
export function letterRows({ letters }: Alphabet): readonly (readonly string[])[] {
  const others = letters.filter((letter) => !ENGLISH_LETTERS.includes(letter));
  if (others.length === letters.length) return inRows(others, KEYS_BESIDE_LAST_ROW);
  return [...inRows(others, 0), ...QWERTY];
}

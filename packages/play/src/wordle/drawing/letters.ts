import type { GameLanguage } from '../control/language.js';
import { QWERTY, type Alphabet } from '../control/letters.js';

/** Each language's usual keyboard. */
const LAYOUTS: Readonly<Record<GameLanguage, readonly (readonly string[])[]>> = {
  en: QWERTY,
  fr: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'].map((row) => Array.from(row)),
  es: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'].map((row) => Array.from(row)),
};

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
export function letterRows({ letters, language = 'en' }: Alphabet): readonly (readonly string[])[] {
  const layout = LAYOUTS[language];
  const others = letters.filter((letter) => !layout.flat().includes(letter));
  if (others.length === letters.length) return inRows(others, KEYS_BESIDE_LAST_ROW);
  return [...inRows(others, 0), ...layout];
}

import type { KeyTable } from '../keys.js';
import type { Status } from './game.js';

type Intent = 'letter' | 'submit' | 'erase' | 'again';
type WordleKeys = KeyTable<Intent, `key.${Intent}`>;

/** The letters of an on-screen keyboard, row by row. */
export const LETTER_ROWS: readonly (readonly string[])[] = [
  'qwertyuiop',
  'asdfghjkl',
  'zxcvbnm',
].map((row) => Array.from(row));

const PLAYING_KEYS: WordleKeys = [
  { keys: LETTER_ROWS.flat(), intent: 'letter', label: 'key.letter', caption: 'A–Z' },
  { keys: ['Enter'], intent: 'submit', label: 'key.submit' },
  { keys: ['Backspace'], intent: 'erase', label: 'key.erase' },
];

const FINISHED_KEYS: WordleKeys = [{ keys: ['Enter'], intent: 'again', label: 'key.again' }];

/** The keys that work at each stage of a game. */
export const WORDLE_KEYS: Readonly<Record<Status, WordleKeys>> = {
  playing: PLAYING_KEYS,
  won: FINISHED_KEYS,
  lost: FINISHED_KEYS,
};

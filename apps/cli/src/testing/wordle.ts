import { MENU_MODES } from '@sprout-arcade/play/wordle';
import { KEY } from './terminal.js';

/** Its word is SPILL. */
export const DAY_72 = ['wordle', '--date', '2022-03-14'];

/** The menu's rows below the modes. */
const ENTRIES = [
  'archive',
  'challenge',
  'open',
  'statistics',
  'helper',
  'outside',
  'hard',
  'palette',
  'language',
] as const;

/** The keys that play some words. */
export const guesses = (...words: string[]) => words.map((word) => word + KEY.enter).join('');

/** The keys that open the menu and choose one of its rows. */
export const chooseRow = (row: number) => `\t${KEY.down.repeat(row)}${KEY.enter}`;

/** The same for a row below the modes, however many of those there are. */
export const chooseEntry = (entry: (typeof ENTRIES)[number]) =>
  chooseRow(MENU_MODES.length + ENTRIES.indexOf(entry));

import { GuessResult } from '@sprout-arcade/wordle-core';
import type { GameLanguage } from '../control/language.js';
import type { Tile } from './board.js';

const CLUES = [
  { letter: 'g', result: GuessResult.CORRECT, words: { en: 'grows', fr: 'grain', es: 'grano' } },
  { letter: 'a', result: GuessResult.PRESENT, words: { en: 'plant', fr: 'plant', es: 'tallo' } },
  { letter: 'p', result: GuessResult.ABSENT, words: { en: 'tulip', fr: 'pomme', es: 'campo' } },
];

/** For help, a word for each result, with the one tile that shows it. */
export function examplesIn(language: GameLanguage): { clue: Required<Tile>; tiles: Tile[] }[] {
  return CLUES.map(({ words, ...clue }) => ({
    clue,
    tiles: Array.from(words[language], (letter) => (letter === clue.letter ? clue : { letter })),
  }));
}

import { createTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { WordleGame, WordleState } from '@sprout-arcade/play/wordle';
import { expect, it } from 'vitest';
import { announce } from './screen-reader.js';

const t = createTranslator(wordleMessages);
const GAME: WordleGame = {
  id: 'a',
  kind: 'practice',
  length: 5,
  answers: ['abide'],
  guesses: [],
  draft: [],
  hard: false,
};
const STATE: WordleState = {
  mode: { kind: 'practice', length: 5 },
  game: null,
  problem: null,
  refusal: null,
  refusals: 0,
  today: 0,
};
const game = (changes: Partial<WordleGame>) => ({ game: { ...GAME, ...changes } });

it.each<[string, Partial<WordleState>]>([
  ['Evasive. Guess any 5-letter word to begin', game({ kind: 'evasive' })],
  ['No words of that length. Practice words have 4 to 8 letters.', { problem: { code: 'length' } }],
  ['Guess 1: S, P', game({ draft: ['s', 'p'] })],
  ['A guess needs 5 letters', { ...game({ draft: ['s', 'p'] }), refusal: { code: 'short' } }],
  [
    'Guess 1: S absent, P absent, E elsewhere, E absent, D elsewhere. 5 guesses left',
    game({ guesses: ['speed'] }),
  ],
  [
    'Guess 1: A correct, B correct, I correct, D correct, E correct. You found ABIDE with your first guess.',
    game({ guesses: ['abide'] }),
  ],
])('announces "%s"', (text, changes) => {
  expect(announce({ ...STATE, ...changes }, t)).toBe(text);
});

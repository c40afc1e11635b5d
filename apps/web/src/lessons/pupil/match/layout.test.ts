import { expect, it } from 'vitest';
import { layoutCards } from './layout.js';

/** The width of a card on a phone of 390×844. */
const PHONE = 320;

it.each([
  ['hippopotamus', 'a very large animal', 'dog', 'butterfly'],
  ['مستشفى', 'בית ספר', 'библиотека', '图书馆'],
])('sets %s and the like on round cards, near upright and at 14 px or more', (...words) => {
  for (let turn = 1; turn <= 20; turn++) {
    const { word, clue } = layoutCards({ words, clues: words }, turn, PHONE)!;
    expect(word).not.toEqual(clue);
    for (const { angle, type } of [...word, ...clue]) {
      expect(Math.abs(angle)).toBeLessThan(10);
      expect(type!.size * PHONE).toBeGreaterThanOrEqual(14);
    }
  }
});

it('gives up round cards for clues that are too long for them', () => {
  const clues = Array.from({ length: 4 }, () => 'a long clue '.repeat(16));
  expect(layoutCards({ words: ['a', 'b', 'c', 'd'], clues }, 1, PHONE)).toBeNull();
});

import { cardNames } from '@sprout-arcade/dobble-print/maker';
import { createTranslator } from '@sprout-arcade/locales';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { expect, it } from 'vitest';
import { project } from '../testing/maker.js';
import { findLostCards } from './lost-cards.js';

const names = cardNames(project);
const find = (cards: string[][]) =>
  findLostCards(
    project,
    cards.map((symbols, at) => ({ symbols, line: at + 1 })),
    createTranslator(makerMessages),
  );

it('knows a card by any two of its symbols, in any letter case', () => {
  const typed = names.slice(2).map((card) => card.slice(1).map((name) => name.toUpperCase()));
  expect(find(typed)).toMatchObject({
    positions: [0, 1],
    missing: names.slice(0, 2),
    message: '2 cards were missing from the 7.',
  });
});

it('names each line that is no card, or could be several, and then calls no card lost', () => {
  expect(find([names[0]!, ['apple', 'aple'], ['apple']])).toMatchObject({
    missing: null,
    positions: [],
    problems: [
      { code: 'unknown', lines: [2] },
      { code: 'vague', lines: [3] },
    ],
  });
});

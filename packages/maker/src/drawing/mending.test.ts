import { completeDeck, largestDeck } from '@sprout-arcade/dobble-core';
import { createTranslator } from '@sprout-arcade/locales';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { expect, it } from 'vitest';
import { describeMending } from './mending.js';

/** Mends cards written as `abc ade`, with a letter for each symbol and a line for each card. */
function mend(text: string) {
  const cards = text.split(' ').map((card) => card.split(''));
  const deck = cards.map((symbols, at) => ({ symbols, line: at + 2 }));
  const mending = describeMending(completeDeck(cards), deck, createTranslator(makerMessages));
  return { ...mending, faults: mending.problems.map(({ message }) => message) };
}

it('gives the lost card, and counts it in the whole deck', () => {
  const { missing, message } = mend('abc ade afg bdf beg cdg');
  expect(missing?.map((card) => card.toSorted().join(''))).toEqual(['cef']);
  expect(message).toBe('One card was missing from the 7.');
});

it('says when nothing is missing', () => {
  expect(mend('ab bc ca')).toMatchObject({
    missing: [],
    message: 'Nothing is missing: all 3 cards are here.',
  });
});

it('points to the card with a typing slip, but not to one of two that are equally at fault', () => {
  expect(mend('abc ade afg bdx beg cdg cef').message).toContain('listed: "b", "d", "x".');
  expect(mend('abc abd').message).not.toContain('this card');
});

it('tells the owner of our 25 cards that none is lost, and of 24 what would mend them', () => {
  const cards = largestDeck(30, 6).map((card) => String.fromCharCode(...card.map((at) => 65 + at)));
  expect(mend(cards.join(' ')).message).toMatch(/^These 25 cards are all .* 30 symbols/);
  expect(mend(cards.slice(1).join(' ')).message).toMatch(/complete deck, of 31 .* its project/);
});

it.each([
  ['abc abd', 'not a valid deck', ['Lines 2 and 3 share 2 symbols: "a", "b".']],
  ['abc ade af', 'most have 3', ['Line 4 has 2: "a", "f".']],
  ['abc ade', '2 symbols are on none of them', []],
  ['abc ade afg', 'more than one complete deck', []],
  ['abc ade afg ahi', 'no complete deck holds them', []],
])('gives no cards for %s, and says why', (cards, reason, faults) => {
  expect(mend(cards)).toMatchObject({ missing: null, faults });
  expect(mend(cards).message).toContain(reason);
});

import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createField } from './finite-field.js';
import { checkDeck, completeDeck, numberedCards } from './index.js';

const asSets = (cards: unknown[][]) => cards.map((card) => card.map(String).sort().join()).sort();

/** The nearfield plane of order 9, which no field gives: x is cubed wherever the slope is no square. */
function nearfieldDeck() {
  const { add, multiply } = createField(9);
  const elements = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const squares = elements.map((x) => multiply(x, x));
  const times = (x: number, slope: number) =>
    multiply(squares.includes(slope) ? x : multiply(x, multiply(x, x)), slope);
  return [
    ...elements.flatMap((slope) =>
      elements.map((c) => [
        ...elements.map((x) => `${x}/${add(times(x, slope), c)}`),
        `slope ${slope}`,
      ]),
    ),
    ...elements.map((x) => [...elements.map((y) => `${x}/${y}`), 'upright']),
    [...elements.map((slope) => `slope ${slope}`), 'upright'],
  ];
}

function expectToRebuild(deck: unknown[][], mostLost: number) {
  const shuffled = fc.shuffledSubarray(deck, { minLength: deck.length });
  fc.assert(
    fc.property(shuffled, fc.integer({ min: 0, max: mostLost }), (cards, lost) => {
      const completion = completeDeck(cards.slice(lost));
      expect(completion.code).toBe('rebuilt');
      expect(asSets('missing' in completion ? completion.missing : [])).toEqual(
        asSets(cards.slice(0, lost)),
      );
    }),
    { numRuns: sweep(5, 25) },
  );
}

describe('lost cards are rebuilt', () => {
  it('from the 55 of a retail box, and from far fewer', () => {
    expectToRebuild(numberedCards(8), 2);
    expectToRebuild(numberedCards(8), 14);
  });

  it.each([2, 3, 5, 9, 12, 18])('at %i symbols a card', (size) => {
    expectToRebuild(numberedCards(size), size - 1);
  });

  it('for a deck that no field gives', () => {
    expect(checkDeck(nearfieldDeck()).valid).toBe(true);
    expectToRebuild(nearfieldDeck(), 9);
  });
});

describe('no answer is made up', () => {
  const cards = (...texts: string[]) => texts.map((text) => text.split(''));

  it('for cards that are not valid', () => {
    expect(completeDeck(cards('abc', 'abd'))).toMatchObject({
      code: 'invalid',
      problems: [{ code: 'many-matches' }],
    });
  });

  it('for a card with a symbol left off', () => {
    expect(completeDeck(cards('ab', 'ade', 'bdf'))).toEqual({
      code: 'uneven',
      card: 0,
      size: 2,
      usual: 3,
    });
  });

  it('when a symbol went with the lost cards', () => {
    const deck = numberedCards(8).filter((card) => !card.includes(0));
    expect(completeDeck(deck)).toEqual({ code: 'lost-symbols', count: 1 });
  });

  it('when several decks hold the cards', () => {
    expect(completeDeck(cards('abc', 'ade', 'afg'))).toEqual({ code: 'ambiguous' });
  });

  it('when no complete deck holds them', () => {
    expect(completeDeck(cards('abc', 'ade', 'afg', 'ahi'))).toEqual({ code: 'no-complete-deck' });
    expect(completeDeck(numberedCards(7).slice(2))).toEqual({ code: 'no-complete-deck' });
  });

  it('when the search cannot finish', () => {
    const pencil = numberedCards(14).filter((card) => card.includes(0));
    expect(completeDeck(pencil)).toEqual({ code: 'undecided' });
  });
});

import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checkDeck,
  deckOffers,
  fewerCards,
  largestDeck,
  numberedCards,
  planDeck,
} from './index.js';

const usesOf = (cards: number[][], symbols: number) =>
  Array.from(
    { length: symbols },
    (_, symbol) => cards.filter((card) => card.includes(symbol)).length,
  );

describe('a deck from the symbols at hand', () => {
  it('has 25 cards from 30 pictures at 6 a card, and one more picture makes 31', () => {
    expect(deckOffers(30).find((offer) => offer.symbolsPerCard === 6)).toEqual({
      symbolsPerCard: 6,
      cardCount: 25,
      symbolCount: 30,
      fullCardCount: 31,
      symbolsLacking: 1,
    });
  });

  it('starts at three symbols', () => {
    expect(deckOffers(2)).toEqual([]);
    expect(deckOffers(3)).toMatchObject([{ symbolsPerCard: 2, cardCount: 3, symbolsLacking: 0 }]);
  });

  it('loses the fewest cards that each missing symbol allows', () => {
    // t symbols are on at least 8t − t(t − 1)/2 of the 57 cards.
    const counts = [57, 56, 55, 54, 53, 52, 51, 50, 49].map(
      (symbols) => largestDeck(symbols, 8).length,
    );
    expect(counts).toEqual([57, 49, 42, 36, 31, 27, 24, 22, 21]);
  });

  it.each([2, 3, 7, 9, 11, 12, 13])('is the full deck at %i a card, given enough', (size) => {
    const { symbolCount, cardCount } = planDeck(size);
    expect(largestDeck(symbolCount, size)).toHaveLength(cardCount);
  });

  it('is valid, within the symbols, no smaller for one more, and has no symbol on every card', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 140 }),
        fc.integer({ min: 2, max: 12 }),
        (symbols, size) => {
          const cards = largestDeck(symbols, size);
          expect(cards.length > 0).toBe(symbols >= 3 * size - 3);
          if (cards.length === 0) return;
          expect(checkDeck(cards).problems).toEqual([]);
          expect(
            cards.every((card) => card.length === size && card.every((symbol) => symbol < symbols)),
          ).toBe(true);
          expect(Math.max(...usesOf(cards, symbols))).toBeLessThan(cards.length);
          expect(largestDeck(symbols + 1, size).length).toBeGreaterThanOrEqual(cards.length);
        },
      ),
      { numRuns: sweep(40, 300) },
    );
  });
});

describe('fewer cards', () => {
  const deck = numberedCards(8);

  it.each([10, 20, 24, 30, 40, 50, 55])('keep symbols evenly used at %i of 57', (count) => {
    const chosen = fewerCards(deck, count);
    const uses = usesOf(chosen, 57);
    expect(new Set(chosen).size).toBe(count);
    expect(Math.max(...uses) - Math.min(...uses)).toBeLessThanOrEqual(4);
  });

  it('are more even than the first cards of the deck', () => {
    expect(Math.max(...usesOf(deck.slice(0, 20), 57))).toBe(7);
    expect(Math.max(...usesOf(fewerCards(deck, 20), 57))).toBeLessThanOrEqual(5);
  });

  it('cannot be more than there are', () => {
    expect(() => fewerCards(deck, 58)).toThrow('count must be a whole number from 1 to 57');
  });
});

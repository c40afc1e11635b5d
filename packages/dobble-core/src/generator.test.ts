import { sweep } from '@sprout-arcade/testing';
import { describe, expect, it } from 'vitest';
import { checkDeck, deckGenerator, generateSymbols, numberedCards, planDeck } from './index.js';
import { untyped } from './testing/cards.js';

const sizesUpTo = (last: number) => Array.from({ length: last - 1 }, (_, at) => at + 2);

describe('generateSymbols', () => {
  it('gives a set of numbered names', () => {
    expect(generateSymbols(3)).toEqual(new Set(['S0', 'S1', 'S2']));
    expect(generateSymbols(20).size).toBe(20);
  });

  it.each([[undefined], ['g'], [null], [[]], [-1], [2.5], [NaN], [Infinity]])(
    'refuses %j',
    (count) => {
      expect(() => generateSymbols(untyped(count))).toThrow(/^count must be a whole number/);
    },
  );
});

describe('a deck generator', () => {
  it.each([
    [2, 3],
    [3, 7],
    [4, 13],
    [5, 21],
    [6, 31],
    [7, 31],
    [8, 57],
    [9, 73],
    [10, 91],
    [17, 273],
    [42, 1723],
  ])('with %i symbols a card makes %i valid cards', (size, count) => {
    const deck = deckGenerator()(size);
    expect(deck.cards.map((card) => card.symbols.length)).toEqual(Array(count).fill(size));
    expect(deck.isValid()).toBe(true);
  });

  it('makes the classic deck by default', () => {
    expect(deckGenerator()().cards).toHaveLength(57);
  });

  it.each([0, -1, 1, 2.5, NaN, 129, '8', null])('refuses the size %s', (size) => {
    expect(() => deckGenerator()(untyped(size))).toThrow(
      /^symbolsPerCard must be a whole number from 2 to 128/,
    );
  });

  it.each([[42], ['42'], [[42]], [null]])('refuses %j as its source', (source) => {
    const message = /^generateSymbols must be a function/;
    expect(() => deckGenerator(untyped(source))).toThrow(message);
    expect(() => deckGenerator().generateSymbol(untyped(source))).toThrow(message);
  });

  it('still works after its source has been read', () => {
    const generate = deckGenerator();
    expect(generate.generateSymbol()).toBe(generateSymbols);
    expect(generate(3).isValid()).toBe(true);
  });

  it('takes a new source and chains, leaving other generators alone', () => {
    const [generate, other] = [deckGenerator(), deckGenerator()];
    expect(generate.generateSymbol(() => 'ABCD')).toBe(generate);
    expect(generate(2).cards.map((card) => card.symbols.join(''))).toEqual(['AB', 'AC', 'BC']);
    expect(other.generateSymbol()).toBe(generateSymbols);
  });

  it('reads no more than it needs from an endless source', () => {
    const generate = deckGenerator(function* () {
      for (let symbol = 0; ; symbol++) yield symbol;
    });
    expect(generate(4).isValid()).toBe(true);
  });

  it.each([
    ['ABC', 'must give 7 symbols, not 3'],
    ['ABCDAFG', 'repeats A'],
    [undefined, 'must be iterable'],
  ])('says what is wrong with a source that gives %s', (symbols, message) => {
    expect(() => deckGenerator(() => untyped(symbols))(3)).toThrow(message);
  });
});

describe('the plan of a deck', () => {
  it('says why 7 symbols a card give 31 cards and not 43', () => {
    expect(planDeck(7)).toEqual({
      symbolsPerCard: 7,
      cardCount: 31,
      symbolCount: 62,
      completeCardCount: 43,
      shortfall: 'bruck-ryser',
    });
  });

  it('agrees with what is known of projective planes', () => {
    const orders = (shortfall: string) =>
      sizesUpTo(40)
        .filter((size) => planDeck(size).shortfall === shortfall)
        .map((size) => size - 1);
    expect(orders('bruck-ryser')).toEqual([6, 14, 21, 22, 30, 33, 38]);
    expect(orders('computer-search')).toEqual([10]);
    expect(orders('open')).toEqual([12, 15, 18, 20, 24, 26, 28, 34, 35, 36, 39]);
  });

  it('is complete exactly where it gives no reason not to be', () => {
    const plans = sizesUpTo(128).map((size) => planDeck(size));
    const complete = plans.filter((plan) => plan.cardCount === plan.completeCardCount);
    expect(complete).toHaveLength(44);
    expect(plans.filter((plan) => plan.shortfall === null)).toEqual(complete);
  });

  const sizes = sweep([...sizesUpTo(18), 26, 28], [...sizesUpTo(37), 65]);
  it.each(sizes)('is met at %i a card, with no symbol on every card', (size) => {
    const cards = numberedCards(size);
    const { cardCount, symbolCount } = planDeck(size);
    const uses = new Uint16Array(symbolCount);
    for (const card of cards) for (const symbol of card) uses[symbol]!++;

    expect(cards.filter((card) => card.length === size)).toHaveLength(cardCount);
    expect(uses.reduce((sum, count) => sum + count)).toBe(cardCount * size);
    expect(uses.every((count) => count > 0 && count < cardCount)).toBe(true);
    expect(checkDeck(cards).problems).toEqual([]);
  });
});

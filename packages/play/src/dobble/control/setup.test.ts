import { BOT_LEVELS, numberedCards, WAYS } from '@sprout-arcade/dobble-core';
import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deckSources } from './decks.js';
import { newGame } from './game.js';
import { COMPANIES, DEFAULT_OPTIONS, type DobbleOptions } from './options.js';
import { resolveSetup } from './setup.js';

const threeCards = { cards: numberedCards(2), names: ['a', 'b', 'c'] };
const decks = deckSources({ classic: 57, medley: 133, travel: 31, starter: 7 }, threeCards);
const setup = (preferred: Partial<DobbleOptions>, maxPeople = 4) =>
  resolveSetup({ ...DEFAULT_OPTIONS, ...preferred }, { decks, maxPeople });

it('offers 3 to 12 symbols a card, as far as the set and the players allow', () => {
  expect(setup({ deck: 'medley' }).choices.perCard).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(setup({ company: 'bots', bots: 7 }).choices.perCard).toEqual([5, 6, 7, 8]);
  expect(setup({ deck: 'starter' }).choices.perCard).toEqual([3]);
});

it('gives a small set smaller cards, and not a handful of large ones', () => {
  expect(setup({ deck: 'travel' })).toMatchObject({ options: { perCard: 6 }, cardCount: 31 });
  expect(setup({ deck: 'classic' }).choices.perCard).toEqual([3, 4, 5, 6, 7, 8]);
});

it('offers only the players that a deck and a device can seat', () => {
  expect(setup({ deck: 'starter', company: 'bots' }).choices.bots).toEqual([1, 2]);
  expect(setup({ deck: 'home-made', company: 'bots' }).choices.company).toEqual(['alone']);
  expect(setup({ company: 'friends' }, 1).choices.company).toEqual(['alone', 'bots']);
  expect(setup({ company: 'friends', people: 4 }, 2).options.people).toBe(2);
});

it('does not offer a home-made deck of two cards', () => {
  const twoCards = { ...threeCards, cards: threeCards.cards.slice(1) };
  expect(deckSources({ starter: 7 }, twoCards).map(({ id }) => id)).toEqual(['starter']);
});

it('keeps the ways that need a rival from someone alone', () => {
  expect(setup({ way: 'weeds' }).choices.way).toEqual(['harvest', 'compost', 'posy']);
});

it('can deal whatever is wished for, and honours every choice that it offers', () => {
  const anyOptions = fc.record({
    company: fc.constantFrom(...COMPANIES),
    bots: fc.integer({ min: 1, max: 7 }),
    level: fc.constantFrom(...BOT_LEVELS),
    people: fc.integer({ min: 2, max: 4 }),
    way: fc.constantFrom(...WAYS),
    deck: fc.constantFrom(...decks.map(({ id }) => id), 'food'),
    perCard: fc.integer({ min: 1, max: 20 }),
    length: fc.constantFrom('short', 'whole'),
  });
  fc.assert(
    fc.property(anyOptions, (preferred) => {
      const resolved = setup(preferred);
      expect(newGame(resolved, 1).table.cards).toHaveLength(resolved.cardCount);
      for (const [name, values] of Object.entries(resolved.choices)) {
        for (const value of values)
          expect(setup({ ...preferred, [name]: value }).options[name as keyof DobbleOptions]).toBe(
            value,
          );
      }
    }),
    { numRuns: sweep(15, 100) },
  );
});

import { BOT_LEVELS, numberedCards, WAYS } from '@sprout-arcade/dobble-core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deckSources } from './decks.js';
import { newGame } from './game.js';
import { offerFor } from './offer.js';
import { COMPANIES, DEFAULT_OPTIONS, type Options } from './options.js';

const threeCards = { cards: numberedCards(2), names: ['a', 'b', 'c'] };
const decks = deckSources({ classic: 57, medley: 133, travel: 31, starter: 7 }, threeCards);
const offer = (wishes: Partial<Options>, maxPeople = 4) =>
  offerFor({ ...DEFAULT_OPTIONS, ...wishes }, { decks, maxPeople });

it('offers 3 to 12 symbols a card, as far as the set and the players allow', () => {
  expect(offer({ deck: 'medley' }).choices.perCard).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(offer({ company: 'bots', bots: 7 }).choices.perCard).toEqual([5, 6, 7, 8]);
  expect(offer({ deck: 'starter' }).choices.perCard).toEqual([3]);
});

it('gives a small set smaller cards, and not a handful of large ones', () => {
  expect(offer({ deck: 'travel' })).toMatchObject({ options: { perCard: 6 }, cardCount: 31 });
  expect(offer({ deck: 'classic' }).choices.perCard).toEqual([3, 4, 5, 6, 7, 8]);
});

it('offers only the players that a deck and a device can seat', () => {
  expect(offer({ deck: 'starter', company: 'bots' }).choices.bots).toEqual([1, 2]);
  expect(offer({ deck: 'home-made', company: 'bots' }).choices.company).toEqual(['alone']);
  expect(offer({ company: 'friends' }, 1).choices.company).toEqual(['alone', 'bots']);
  expect(offer({ company: 'friends', people: 4 }, 2).options.people).toBe(2);
});

it('does not offer a home-made deck of two cards', () => {
  const twoCards = { ...threeCards, cards: threeCards.cards.slice(1) };
  expect(deckSources({ starter: 7 }, twoCards).map(({ id }) => id)).toEqual(['starter']);
});

it('keeps the ways that need a rival from someone alone', () => {
  expect(offer({ way: 'weeds' }).choices.way).toEqual(['harvest', 'compost', 'posy']);
});

it('can deal whatever is wished for, and honours every choice that it offers', () => {
  const wishes = fc.record({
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
    fc.property(wishes, (wished) => {
      const offered = offer(wished);
      expect(newGame(offered, 1).table.cards).toHaveLength(offered.cardCount);
      for (const [name, values] of Object.entries(offered.choices)) {
        for (const value of values)
          expect(offer({ ...wished, [name]: value }).options[name as keyof Options]).toBe(value);
      }
    }),
  );
});

import { expect, it } from 'vitest';
import { bestOffer, filledCount } from './plan.js';

it('thirty symbols make 25 cards of 6, and lack one for the full 31', () => {
  expect(bestOffer(30)).toMatchObject({ symbolsPerCard: 6, cardCount: 25, symbolsLacking: 1 });
});

it('chooses no more than the classic size by itself, and nothing for two symbols', () => {
  expect([bestOffer(133)?.symbolsPerCard, bestOffer(2)]).toEqual([8, undefined]);
});

it('fills up to the smallest full deck that holds one’s own, or to the size asked for', () => {
  expect([0, 1, 8, 31, 32].map((own) => filledCount(own))).toEqual([57, 7, 13, 31, 57]);
  expect(filledCount(1, 12)).toBe(133);
});

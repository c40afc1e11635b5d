import { expect, it } from 'vitest';
import { decksOf, firstSettings, fittingSize, roomOffer } from './settings.js';

const SETTINGS = firstSettings({ set: 'classic', count: 57 });

it.each([
  [7, 3],
  [20, 5],
  [31, 6],
  [57, 8],
  [133, 8],
])('%i symbols are first offered at %i a card', (count, size) => {
  expect(fittingSize(SETTINGS, decksOf({ set: 'medley', count }))).toBe(size);
});

it('a small deck that the host has saved is offered again', () => {
  expect(fittingSize({ ...SETTINGS, maxCards: 5 }, decksOf({ set: 'travel', count: 31 }))).toBe(8);
});

it('sizes that the symbols or the players cannot support are not offered', () => {
  const decks = decksOf({ set: 'starter', count: 7 });
  expect(roomOffer(SETTINGS, decks, 3)).toMatchObject({
    sizes: [3],
    settings: { symbolsPerCard: 3, maxCards: 7 },
  });
  expect(roomOffer(SETTINGS, decks, 4)).toBeNull();
  expect(roomOffer(SETTINGS, decksOf({ words: [] }), 2)).toBeNull();
});

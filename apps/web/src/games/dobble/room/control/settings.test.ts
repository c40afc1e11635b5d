import type { RoomView } from '@sprout-arcade/dobble-core/room';
import { expect, it } from 'vitest';
import {
  decksOf,
  firstSettings,
  fittingSize,
  fullestSize,
  roomOffer,
  startingSettings,
} from './settings.js';

const SETTINGS = firstSettings({ set: 'classic', count: 57 });

it.each([
  [7, 3],
  [20, 5],
  [31, 6],
  [57, 8],
  [133, 8],
])('%i symbols are first offered at %i a card', (count, size) => {
  expect(fittingSize(SETTINGS, decksOf({ symbols: { set: 'medley', count } }))).toBe(size);
});

it('a small deck that the host has saved is offered again', () => {
  expect(
    fittingSize({ ...SETTINGS, maxCards: 5 }, decksOf({ symbols: { set: 'travel', count: 31 } })),
  ).toBe(8);
});

it('sizes that the symbols or the players cannot support are not offered', () => {
  const decks = decksOf({ symbols: { set: 'starter', count: 7 } });
  expect(roomOffer(SETTINGS, decks, 3)).toMatchObject({
    sizes: [3],
    settings: { symbolsPerCard: 3, maxCards: 7 },
  });
  expect(roomOffer(SETTINGS, decks, 4)).toBeNull();
  expect(roomOffer(SETTINGS, decksOf({ symbols: { words: [] } }), 2)).toBeNull();
});

it('ten words are all used by two players, and a third starts on smaller cards', () => {
  const wishes = firstSettings({ words: 'a b c d e f g h i j'.split(' ') });
  const decks = decksOf(wishes);
  const { settings } = roomOffer(
    { ...wishes, symbolsPerCard: fullestSize(wishes, decks, 2) },
    decks,
    2,
  )!;
  const startFor = (length: number) => {
    const members = Array.from({ length }, () => ({ role: 'player', isPresent: true }));
    return startingSettings({ settings, members } as unknown as RoomView);
  };
  expect(startFor(2)).toMatchObject({ symbolsPerCard: 4, maxCards: 5 });
  expect(startFor(3)).toMatchObject({ symbolsPerCard: 3, maxCards: 7 });
});

it('a word that is like another keeps only itself waiting', () => {
  const wishes = {
    ...firstSettings({ words: 'a b c d e f g h i j A'.split(' ') }),
    alike: [[0, 10]],
  };
  expect(fullestSize(wishes, decksOf(wishes), 2)).toBe(4);
});

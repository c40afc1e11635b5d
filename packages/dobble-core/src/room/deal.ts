import { createRandom, type Seed } from '@sprout-arcade/random';
import { largestDeck } from '../offers.js';
import { cardsFor, dealSymbols, type Deal } from '../symbols/deal.js';
import type { SymbolPool } from '../symbols/rotation.js';
import type { Room } from './room.js';
import { DECK_PREFIX, type RoomSettings } from './settings.js';

type Dealing = Pick<Room, 'settings' | 'queue'>;

/** The host's own symbols, which take turns, or null for a set that the clients have. */
export function ownPoolOf({ symbols, alike }: RoomSettings): SymbolPool | null {
  if ('words' in symbols) return { count: symbols.words.length, alike };
  return symbols.set.startsWith(DECK_PREFIX) ? { count: symbols.count, alike } : null;
}

/** The cards of a room's next game. There may be too few to play. */
export function roomDeal({ settings, queue }: Dealing, seed: Seed): Omit<Deal, 'chosen'> {
  const { symbols, symbolsPerCard, maxCards } = settings;
  const pool = ownPoolOf(settings);
  if (pool) return dealSymbols(pool, cardsFor(pool, symbolsPerCard, maxCards), { queue, seed });
  const cards = largestDeck('count' in symbols ? symbols.count : 0, symbolsPerCard);
  return { cards: createRandom(seed).shuffle(cards).slice(0, maxCards), waiting: [], queue: [] };
}

/** The host's own symbols that the next game of a room, or of its view, will leave for a later one. */
export function waitingSymbols(room: Dealing): readonly number[] {
  return roomDeal(room, 0).waiting;
}

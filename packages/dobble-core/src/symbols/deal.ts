import { createRandom, type Seed } from '@sprout-arcade/random';
import { fewerCards } from '../fewer.js';
import { largestDeck, type DeckOffer } from '../offers.js';
import { chooseSymbols, mostAtOnce, type Rotation, type SymbolPool } from './rotation.js';

type Cards = readonly (readonly number[])[];

/** Cards that hold a pool's symbols, and the symbols that were left for the next deal. */
export interface Deal extends Rotation {
  readonly cards: number[][];
}

/** The numbered cards for a pool at one size: all that it can fill, or `maxCards` that use the most. */
export function cardsFor(pool: SymbolPool, symbolsPerCard: number, maxCards = Infinity): Cards {
  const cards = largestDeck(mostAtOnce(pool), symbolsPerCard);
  return maxCards < cards.length ? fewerCards(cards, maxCards) : cards;
}

/**
 * Fills numbered cards with the symbols whose turn it is. The seed decides where each goes, but not
 * which wait, so those can be named before the deal.
 */
export function dealSymbols(
  pool: SymbolPool,
  cards: Cards,
  { queue, seed }: { readonly queue?: readonly number[] | undefined; readonly seed: Seed },
): Deal {
  const numbers = [...new Set(cards.flat())];
  const rotation = chooseSymbols(pool, numbers.length, queue);
  const shuffled = createRandom(seed).shuffle(rotation.chosen);
  const symbolOf = new Map(numbers.map((number, at) => [number, shuffled[at] ?? number]));
  return { ...rotation, cards: cards.map((card) => card.flatMap((n) => symbolOf.get(n) ?? [])) };
}

/** Of some offers, the one with most cards, among those that use all `symbolCount` symbols if any does. */
export function fullestOffer<Offer extends Pick<DeckOffer, 'cardCount' | 'symbolCount'>>(
  offers: readonly Offer[],
  symbolCount: number,
): Offer | undefined {
  const usingAll = offers.filter((offer) => offer.symbolCount >= symbolCount);
  return (usingAll.length > 0 ? usingAll : offers).toSorted((a, b) => b.cardCount - a.cardCount)[0];
}

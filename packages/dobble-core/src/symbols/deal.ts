import { createRandom, type Seed } from '@sprout-arcade/random';
import { fewerCards } from '../fewer.js';
import { largestDeck, type DeckOffer } from '../offers.js';
import { chooseSymbols, mostAtOnce, type Rotation, type SymbolPool } from './rotation.js';

type Cards = readonly (readonly number[])[];
type DeckSize = Pick<DeckOffer, 'symbolsPerCard' | 'cardCount' | 'symbolCount'>;

/** The share of its symbols that a deck chosen for the user may have on one card only. */
const MOST_UNMATCHED = 0.1;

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

/** The symbols that are on just one of some cards, and so are never a match. */
export function unmatchedSymbols(cards: Cards): number[] {
  const uses = new Map<number, number>();
  for (const symbol of cards.flat()) uses.set(symbol, (uses.get(symbol) ?? 0) + 1);
  return [...uses].flatMap(([symbol, count]) => (count === 1 ? symbol : []));
}

/**
 * Of some offers, the one with most cards among those that use all `symbolCount` symbols, with nine
 * in ten able to be a match. Failing that, it is the one with most cards at up to `mostPerCard`.
 */
export function fullestOffer<Offer extends DeckSize>(
  offers: readonly Offer[],
  symbolCount: number,
  mostPerCard = Infinity,
): Offer | undefined {
  // 31 cards of 7 hold 62 words, but half of them only fill a place, and would never be practised.
  const usesAll = ({ symbolCount: used, symbolsPerCard }: Offer): boolean =>
    used >= symbolCount &&
    unmatchedSymbols(largestDeck(used, symbolsPerCard)).length <= MOST_UNMATCHED * used;
  const largestFirst = offers.toSorted((a, b) => b.cardCount - a.cardCount);
  return (
    largestFirst.find(usesAll) ??
    largestFirst.find(({ symbolsPerCard }) => symbolsPerCard <= mostPerCard)
  );
}

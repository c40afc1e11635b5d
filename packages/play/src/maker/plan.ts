import { deckOffers, planDeck, type DeckOffer } from '@sprout-arcade/dobble-core';

/** Fewer make no deck. */
export const FEWEST_SYMBOLS = 3;

const CLASSIC_PER_CARD = 8;

/** The sizes that have a complete deck, up to the classic one. */
const USUAL_SIZES = [3, 4, 5, 6, CLASSIC_PER_CARD];

/** The deck to make when no size is asked for: the most cards, at up to the classic size. */
export function bestOffer(symbolCount: number): DeckOffer | undefined {
  return deckOffers(symbolCount, CLASSIC_PER_CARD).sort((a, b) => b.cardCount - a.cardCount)[0];
}

/** The symbols in the full deck of the size asked for, or else in the smallest that holds one's own. */
export function filledCount(ownCount: number, perCard?: number): number {
  const holdsAll = (size: number): boolean =>
    ownCount > 0 && planDeck(size).symbolCount >= ownCount;
  return planDeck(perCard ?? USUAL_SIZES.find(holdsAll) ?? CLASSIC_PER_CARD).symbolCount;
}

// The one deck planner: the page and the command both decide here which symbols and cards to print.
import {
  deckOffers,
  fewerCards,
  largestDeck,
  planDeck,
  type DeckOffer,
} from '@sprout-arcade/dobble-core';
import { PICTURE_SET_SIZES, type PictureSetId } from '@sprout-arcade/dobble-print';
import { LIMITS, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';

/** What a deck is planned from. */
export interface DeckRequest {
  /** The user's symbols. All of them are in the plan. */
  readonly own: readonly DeckSymbol[];
  /** Pictures that may fill the deck up, in the order in which to take them. */
  readonly fillers: readonly DeckSymbol[];
  /** Null leaves the size to the planner, as does a size that the symbols cannot give. */
  readonly perCard: number | null;
}

/** The symbols and card size chosen for a request. */
export interface PrintPlan {
  readonly symbols: readonly DeckSymbol[];
  /** How many symbols there were to choose from, with every filler. */
  readonly availableCount: number;
  /** The sizes that those could make. */
  readonly offers: readonly DeckOffer[];
  /** The size chosen. It is undefined while there are too few symbols for any. */
  readonly offer: DeckOffer | undefined;
}

/** Fewer symbols than this make no deck. */
export const FEWEST_SYMBOLS = 3;

const CLASSIC_PER_CARD = 8;

/** The sizes that have a complete deck, up to the classic one. */
const USUAL_SIZES = [3, 4, 5, 6, CLASSIC_PER_CARD];

/** Larger cards are offered unasked only when there are more symbols than this size's full deck has. */
const USUAL_MOST_PER_CARD = 12;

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

/** The set to fill up from when the user has named none: `classic`, unless it could fall short. */
export function defaultSet(ownCount: number, perCard?: number): PictureSetId {
  return filledCount(ownCount, perCard) > PICTURE_SET_SIZES.classic ? 'medley' : 'classic';
}

/** What two symbols may not share: a name, or a built-in picture, whatever language names it. */
function identitiesOf({ name, picture }: DeckSymbol): string[] {
  const drawing =
    picture?.kind === 'drawing' ? [picture.shapes.map(({ path }) => path).join()] : [];
  return [name.toLowerCase(), ...drawing];
}

/** The candidates that repeat neither one of `symbols` nor each other. */
export function withoutRepeats(
  symbols: readonly DeckSymbol[],
  candidates: readonly DeckSymbol[],
): DeckSymbol[] {
  const taken = new Set(symbols.flatMap(identitiesOf));
  return candidates.filter((candidate) => {
    const identities = identitiesOf(candidate);
    const isNew = !identities.some((identity) => taken.has(identity));
    if (isNew) for (const identity of identities) taken.add(identity);
    return isNew;
  });
}

/** Chooses the card size, and takes as many fillers as its full deck needs. */
export function planPrint({ own, fillers, perCard }: DeckRequest): PrintPlan {
  const available = [...own, ...withoutRepeats(own, fillers)];
  const hasPlenty = available.length > planDeck(USUAL_MOST_PER_CARD).symbolCount;
  const wanted = hasPlenty ? Infinity : Math.max(USUAL_MOST_PER_CARD, perCard ?? 0);
  const offers = deckOffers(available.length, Math.min(wanted, LIMITS.perCard));
  const asked = offers.find(({ symbolsPerCard }) => symbolsPerCard === perCard);
  const count = Math.max(own.length, filledCount(own.length, asked?.symbolsPerCard));
  const symbols = available.slice(0, count);
  const offer = asked ?? bestOffer(symbols.length);
  return { symbols, availableCount: available.length, offers, offer };
}

/** A plan's cards, or `cardCount` of them, as positions in its symbols. */
export function cardsOf(
  { symbols, offer }: PrintPlan,
  cardCount: number | null,
): readonly (readonly number[])[] {
  const cards = offer ? largestDeck(symbols.length, offer.symbolsPerCard) : [];
  return cardCount !== null && cardCount < cards.length ? fewerCards(cards, cardCount) : cards;
}

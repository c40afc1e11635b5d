// The one deck planner: the page and the command both decide here which symbols and cards to print.
import {
  deckOffers,
  fewerCards,
  largestDeck,
  planDeck,
  type DeckOffer,
} from '@sprout-arcade/dobble-core';
import {
  chooseSymbols,
  findAlike,
  fullestOffer,
  mostAtOnce,
  type AlikeGroup,
  type SymbolPool,
} from '@sprout-arcade/dobble-core/symbols';
import { PICTURE_SET_SIZES, type PictureSetId } from '@sprout-arcade/dobble-print';
import { LIMITS, sidesOf, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';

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
  /** The user's own, and then any fillers. */
  readonly symbols: readonly DeckSymbol[];
  readonly ownCount: number;
  /** Those of the user's that are never dealt together. */
  readonly alike: readonly AlikeGroup[];
  /** How many of the user's can be dealt at once. */
  readonly ownAtOnce: number;
  /** How many of all its symbols can be. */
  readonly atOnce: number;
  /** How many could be with every filler. */
  readonly availableCount: number;
  /** The sizes that those could make. */
  readonly offers: readonly DeckOffer[];
  /** The size chosen. It is undefined while there are too few symbols for any. */
  readonly offer: DeckOffer | undefined;
}

/** One deal of a plan, as positions in its symbols. */
export interface PrintDeal {
  readonly cards: readonly (readonly number[])[];
  /** The user's symbols that are on no card. The next deal starts with them. */
  readonly waiting: readonly number[];
}

/** Fewer symbols than this make no deck. */
export const FEWEST_SYMBOLS = 3;

/** Every symbol has had its turn by this deal, so deals go no further. */
export const MOST_DEALS = LIMITS.symbols;

const CLASSIC_PER_CARD = 8;

/** Larger cards are offered unasked only when there are more symbols than this size's full deck has. */
const USUAL_MOST_PER_CARD = 12;

/** The sizes up to that which have a complete deck. */
export const USUAL_SIZES = [3, 4, 5, 6, CLASSIC_PER_CARD, 9, 10, USUAL_MOST_PER_CARD];

/**
 * The deck to make when no size is asked for: one that uses the `wanted` symbols, or else the one
 * with most cards at up to the classic size.
 */
export function bestOffer(symbolCount: number, wanted = symbolCount): DeckOffer | undefined {
  return fullestOffer(deckOffers(symbolCount, USUAL_MOST_PER_CARD), wanted, CLASSIC_PER_CARD);
}

/** The deck with most cards at up to the classic size, however many symbols it leaves waiting. */
export const largestOffer = (symbolCount: number): DeckOffer | undefined =>
  bestOffer(symbolCount, Infinity);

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

/** The candidates that are like neither one of `symbols` nor each other. */
export function withoutRepeats(
  symbols: readonly DeckSymbol[],
  candidates: readonly DeckSymbol[],
): DeckSymbol[] {
  if (candidates.length === 0) return [];
  const groups = findAlike([...symbols, ...candidates].map(sidesOf));
  const taken = new Set(symbols.keys());
  return candidates.filter((_, turn) => {
    const at = symbols.length + turn;
    const isNew = groups.every(
      (group) => !group.symbols.includes(at) || !group.symbols.some((other) => taken.has(other)),
    );
    if (isNew) taken.add(at);
    return isNew;
  });
}

function poolOf({ ownCount, alike }: Pick<PrintPlan, 'ownCount' | 'alike'>): SymbolPool {
  return { count: ownCount, alike: alike.map(({ symbols }) => symbols) };
}

/** Chooses the card size, and takes as many fillers as its full deck needs. */
export function planPrint({ own, fillers, perCard }: DeckRequest): PrintPlan {
  const mine = { ownCount: own.length, alike: findAlike(own.map(sidesOf)) };
  const ownAtOnce = mostAtOnce(poolOf(mine));
  const spare = withoutRepeats(own, fillers);
  const availableCount = ownAtOnce + spare.length;
  const hasPlenty = availableCount > planDeck(USUAL_MOST_PER_CARD).symbolCount;
  const wanted = hasPlenty ? Infinity : Math.max(USUAL_MOST_PER_CARD, perCard ?? 0);
  const offers = deckOffers(availableCount, Math.min(wanted, LIMITS.perCard));
  const asked = offers.find(({ symbolsPerCard }) => symbolsPerCard === perCard);
  const lacking = filledCount(ownAtOnce, asked?.symbolsPerCard) - ownAtOnce;
  const taken = spare.slice(0, Math.max(lacking, 0));
  const atOnce = ownAtOnce + taken.length;
  const offer = asked ?? bestOffer(atOnce, ownAtOnce);
  const symbols = [...own, ...taken];
  return { ...mine, symbols, ownAtOnce, atOnce, availableCount, offers, offer };
}

/** The plan with the most cards, if those have fewer symbols each, for when its own have no room. */
export function smallerPlan(plan: PrintPlan): PrintPlan | undefined {
  const offer = largestOffer(plan.atOnce);
  const isSmaller = offer && plan.offer && offer.symbolsPerCard < plan.offer.symbolsPerCard;
  return isSmaller ? { ...plan, offer } : undefined;
}

/**
 * A plan's cards, or `cardCount` of them. The user's symbols come before any filler, and take turns
 * from one `deal` to the next, which count from 1.
 */
export function dealOf(plan: PrintPlan, cardCount: number | null, deal = 1): PrintDeal {
  const { offer, ownCount, ownAtOnce, atOnce } = plan;
  const all = offer ? largestDeck(atOnce, offer.symbolsPerCard) : [];
  const numbered = cardCount !== null && cardCount < all.length ? fewerCards(all, cardCount) : all;
  const numbers = [...new Set(numbered.flat())].sort((a, b) => a - b);

  const [pool, count] = [poolOf(plan), Math.min(numbers.length, ownAtOnce)];
  let rotation = chooseSymbols(pool, count);
  for (let turn = 1; turn < deal; turn++) rotation = chooseSymbols(pool, count, rotation.queue);
  const { chosen, waiting } = rotation;
  const symbolOf = new Map(numbers.map((each, at) => [each, chosen[at] ?? ownCount + at - count]));
  return { waiting, cards: numbered.map((card) => card.flatMap((n) => symbolOf.get(n) ?? [])) };
}

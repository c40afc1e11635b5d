import { deckOffers, fewerCards, largestDeck, type DeckOffer } from '@sprout-arcade/dobble-core';
import type { PictureSetId } from '@sprout-arcade/dobble-print';
import {
  DEFAULT_CARD,
  DEFAULT_PRINT,
  LIMITS,
  PrintError,
  type DeckSymbol,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import { bestOffer, filledCount } from '@sprout-arcade/play/maker';

/** All that the user has put in and chosen. A project is laid out from it. */
export interface Draft extends Pick<Project, 'card' | 'print'> {
  readonly set: PictureSetId;
  /** Whether the set makes the user's symbols up to a full deck. */
  readonly fill: boolean;
  /** Whether every picture is paired with its name. */
  readonly pair: boolean;
  /** Null leaves it to the maker, as does a size that the symbols cannot give. */
  readonly perCard: number | null;
  /** Null is as many as there can be. */
  readonly cardCount: number | null;
  readonly own: readonly DeckSymbol[];
  /** The built-in set, with any swaps, in the order in which it is drawn on. */
  readonly stock: readonly DeckSymbol[];
}

/** A draft, and its cards once they are laid out. */
export interface Work {
  readonly draft: Draft;
  readonly project: Project | null;
}

/** The deck that a draft asks for. */
export interface Plan {
  readonly symbols: readonly DeckSymbol[];
  readonly offers: readonly DeckOffer[];
  /** Undefined while there are too few symbols. */
  readonly offer: DeckOffer | undefined;
}

/** Larger cards are on offer only to those with symbols enough for a full deck of this size. */
const USUAL_MOST_PER_CARD = 12;

/** The classic deck, given its symbols. */
export function newDraft(stock: readonly DeckSymbol[]): Draft {
  return {
    set: 'classic',
    fill: false,
    pair: false,
    perCard: null,
    cardCount: null,
    card: DEFAULT_CARD,
    print: DEFAULT_PRINT,
    own: [],
    stock,
  };
}

/** The draft from which to go on working on a finished project. */
export function draftOf(project: Project, stock: readonly DeckSymbol[]): Draft {
  const { card, print, symbols: own, cards } = project;
  const size = { perCard: cards[0]?.length ?? null, cardCount: Math.max(cards.length, 2) };
  return { ...newDraft(stock), ...size, card, print, own };
}

/** What two symbols may not share: a name, or a built-in picture, whatever language names it. */
function marksOf({ name, picture }: DeckSymbol): string[] {
  const drawing =
    picture?.kind === 'drawing' ? [picture.shapes.map(({ path }) => path).join()] : [];
  return [name.toLowerCase(), ...drawing];
}

/** The candidates that repeat neither one of `symbols` nor each other. */
export function unlike(
  symbols: readonly DeckSymbol[],
  candidates: readonly DeckSymbol[],
): DeckSymbol[] {
  const taken = new Set(symbols.flatMap(marksOf));
  return candidates.filter((candidate) => {
    const marks = marksOf(candidate);
    const isNew = !marks.some((mark) => taken.has(mark));
    if (isNew) for (const mark of marks) taken.add(mark);
    return isNew;
  });
}

/** Which symbols a draft has to hand, what they could make, and which of those decks is chosen. */
export function planOf({ own, stock, fill, perCard }: Draft): Plan {
  const spare = unlike(own, stock);
  const all = fill || own.length === 0 ? [...own, ...spare] : own;
  const most = all.length > filledCount(0, USUAL_MOST_PER_CARD) ? LIMITS.perCard : undefined;
  const offers = deckOffers(all.length, most);
  const asked = offers.find(({ symbolsPerCard }) => symbolsPerCard === perCard);
  const symbols = all.slice(
    0,
    Math.max(own.length, filledCount(own.length, asked?.symbolsPerCard)),
  );
  return { symbols, offers, offer: asked ?? bestOffer(symbols.length) };
}

/** A plan's cards, or `cardCount` of them, as positions in its symbols. */
export function cardsOf(
  { symbols, offer }: Plan,
  cardCount: number | null,
): readonly (readonly number[])[] {
  const cards = offer ? largestDeck(symbols.length, offer.symbolsPerCard) : [];
  return cardCount !== null && cardCount < cards.length ? fewerCards(cards, cardCount) : cards;
}

/** Gives a draft other symbols of the user's own. A size chosen for none of them is forgotten. */
export function withOwn(draft: Draft, own: readonly DeckSymbol[]): Draft {
  const keepsSize = draft.fill && draft.own.length > 0 && own.length > 0;
  return { ...draft, own, perCard: keepsSize ? draft.perCard : null, cardCount: null };
}

/** Puts `next` in place of the symbol called `name`, so that the deck keeps its size. */
export function withSwap(draft: Draft, name: string, next: DeckSymbol): Draft {
  const { symbols, offer } = planOf(draft);
  if (next.name !== name && symbols.some((other) => other.name === next.name)) {
    throw new PrintError('name-repeated', { name: next.name });
  }
  const swap = (each: DeckSymbol): DeckSymbol => (each.name === name ? next : each);
  const stock = draft.stock.filter((each) => each.name === name || each.name !== next.name);
  const others = stock.filter((each) => each.name !== name);
  if (draft.own.some((each) => each.name === name)) {
    return { ...draft, own: draft.own.map(swap), stock: others };
  }
  if (next.picture?.kind === 'drawing') return { ...draft, stock: stock.map(swap) };
  const perCard = offer?.symbolsPerCard ?? null;
  return { ...draft, own: [...draft.own, next], stock: others, fill: true, perCard };
}

/** Takes out the symbol called `name`, whether it is the user's or built in. */
export function without(draft: Draft, name: string): Draft {
  const isOther = (symbol: DeckSymbol): boolean => symbol.name !== name;
  return draft.own.every(isOther)
    ? { ...draft, stock: draft.stock.filter(isOther) }
    : withOwn(draft, draft.own.filter(isOther));
}

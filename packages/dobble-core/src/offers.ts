import { requireWhole } from './arguments.js';
import { isPrimePower } from './finite-field.js';
import { planDeck } from './plan.js';
import { planeLines, planeSize } from './plane.js';

/** The largest deck of one card size that some number of symbols allows. */
export interface DeckOffer {
  readonly symbolsPerCard: number;
  readonly cardCount: number;
  /** How many of the symbols it uses. */
  readonly symbolCount: number;
  /** The cards in this size's full deck. */
  readonly fullCardCount: number;
  /** How many more symbols the full deck needs; 0 when this is it. */
  readonly symbolsLacking: number;
}

/** More than this do not fit a card that can be played with. */
const LARGEST_OFFERED = 32;

/** Two cards always have one symbol on every card, which is no game. */
const FEWEST_CARDS = 3;

/**
 * A plane's lines, in an order in which dropping them from the front frees points soonest. A point
 * is free once all its lines have gone, so each round takes the point with the fewest left. Ties go
 * to a conic, of which no three points share a line: they share the most lines that points can.
 */
function linesInDroppingOrder(order: number): number[][] {
  const lines = planeLines(order);
  const through = lines.map(() => new Set<number[]>());
  for (const line of lines) for (const point of line) through[point]?.add(line);

  // The line of slope x through (0, 0) meets column x at (x, x²); one point on the horizon closes it.
  const conic = Array.from({ length: order }, (_, x) => lines[x * order]?.[x] ?? 0);
  const points = [...conic, lines.length - 1, ...lines.keys()].flatMap((at) => through[at] ?? []);

  const dropped: number[][] = [];
  while (dropped.length < lines.length) {
    const loneliest = points
      .filter(({ size }) => size > 0)
      .reduce((a, b) => (b.size < a.size ? b : a));
    for (const line of [...loneliest]) {
      dropped.push(line);
      for (const point of line) through[point]?.delete(line);
    }
  }
  return dropped;
}

/** Cards of which every two have a symbol to themselves. It needs no plane, but stops at k + 1. */
function pairwiseCards(symbolsPerCard: number): number[][] {
  const cards = Array.from({ length: symbolsPerCard + 1 }, (_, card) => card);
  return cards.map((a) =>
    cards.filter((b) => b !== a).map((b) => Math.min(a, b) * cards.length + Math.max(a, b)),
  );
}

/** Takes cards from the back for as long as the symbols last, filling short ones with their own. */
function takeCards(
  cards: readonly number[][],
  symbolCount: number,
  symbolsPerCard: number,
): number[][] {
  const numbers = new Map<number, number>();
  const taken: number[][] = [];
  let used = 0;
  for (const card of cards.toReversed()) {
    for (const point of card) if (!numbers.has(point)) numbers.set(point, used++);
    const symbols = card.map((point) => numbers.get(point) ?? 0);
    while (symbols.length < symbolsPerCard) symbols.push(used++);
    if (used > symbolCount) break;
    taken.push(symbols);
  }
  return taken;
}

/**
 * The largest deck that we can build from `symbolCount` symbols, numbered from 0, at 2 to 32 a card.
 * It may leave the last symbols unused, and is empty where there are too few for three cards.
 */
export function largestDeck(symbolCount: number, symbolsPerCard: number): number[][] {
  requireWhole('symbolCount', symbolCount, 0, Number.MAX_SAFE_INTEGER);
  requireWhole('symbolsPerCard', symbolsPerCard, 2, LARGEST_OFFERED);
  let best = takeCards(pairwiseCards(symbolsPerCard), symbolCount, symbolsPerCard);
  if (best.length <= symbolsPerCard) return best.length < FEWEST_CARDS ? [] : best;

  for (let order = symbolsPerCard - 1; planeSize(order) > best.length; order--) {
    if (!isPrimePower(order)) continue;
    const cards = takeCards(linesInDroppingOrder(order), symbolCount, symbolsPerCard);
    if (cards.length > best.length) best = cards;
  }
  return best;
}

/** What `largestDeck` gives at each size up to `maxPerCard` (12) that has a deck at all. */
export function deckOffers(symbolCount: number, maxPerCard = 12): DeckOffer[] {
  requireWhole('maxPerCard', maxPerCard, 2, LARGEST_OFFERED);
  const sizes = Array.from({ length: maxPerCard - 1 }, (_, index) => index + 2);
  return sizes.flatMap((symbolsPerCard) => {
    const cards = largestDeck(symbolCount, symbolsPerCard);
    const full = planDeck(symbolsPerCard);
    if (cards.length === 0) return [];
    return {
      symbolsPerCard,
      cardCount: cards.length,
      symbolCount: new Set(cards.flat()).size,
      fullCardCount: full.cardCount,
      symbolsLacking: Math.max(0, full.symbolCount - symbolCount),
    };
  });
}

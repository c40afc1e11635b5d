import { requireWhole } from './arguments.js';
import { isPrimePower } from './finite-field.js';
import { planeLines, planeSize } from './plane.js';

/** The fewest symbols that a generated card can have. */
export const MIN_SYMBOLS_PER_CARD = 2;

/** The most symbols that a generated card can have: 16,257 cards. */
export const MAX_SYMBOLS_PER_CARD = 128;

/**
 * Why a size has no complete deck: the Bruck–Ryser theorem rules it out, an exhaustive computer
 * search ruled it out, or nobody knows whether one exists.
 */
export type Shortfall = 'bruck-ryser' | 'computer-search' | 'open';

/** What the deck of one size is like, known without building it. */
export interface DeckPlan {
  readonly symbolsPerCard: number;
  readonly cardCount: number;
  /** How many different symbols the deck uses. */
  readonly symbolCount: number;
  /** k² − k + 1 for k symbols a card. No deck has more, unless one symbol is on every card. */
  readonly completeCardCount: number;
  /** Why `cardCount` is below `completeCardCount`, or null when the deck is complete. */
  readonly shortfall: Shortfall | null;
}

function isSumOfTwoSquares(n: number): boolean {
  for (let a = 0; a * a <= n; a++) if (Number.isInteger(Math.sqrt(n - a * a))) return true;
  return false;
}

function whyNoPlane(order: number): Shortfall {
  if ([1, 2].includes(order % 4) && !isSumOfTwoSquares(order)) return 'bruck-ryser';
  // Lam, Thiel and Swiercz, 1989.
  return order === 10 ? 'computer-search' : 'open';
}

/** The order of the largest known plane whose lines fit on a card. */
function largestOrder(symbolsPerCard: number): number {
  let order = symbolsPerCard - 1;
  while (order > 1 && !isPrimePower(order)) order--;
  return order;
}

/** How many cards and symbols the deck of a size has, and why it is short if it is. */
export function planDeck(symbolsPerCard: number): DeckPlan {
  requireWhole('symbolsPerCard', symbolsPerCard, MIN_SYMBOLS_PER_CARD, MAX_SYMBOLS_PER_CARD);
  const order = largestOrder(symbolsPerCard);
  const fillersPerCard = symbolsPerCard - 1 - order;
  return {
    symbolsPerCard,
    cardCount: planeSize(order),
    symbolCount: planeSize(order) * (1 + fillersPerCard),
    completeCardCount: planeSize(symbolsPerCard - 1),
    shortfall: fillersPerCard === 0 ? null : whyNoPlane(symbolsPerCard - 1),
  };
}

/** The cards of the deck that `planDeck` describes, with its symbols numbered from 0. */
export function numberedCards(symbolsPerCard: number): number[][] {
  let filler = planDeck(symbolsPerCard).cardCount;
  const cards = planeLines(largestOrder(symbolsPerCard));
  // Any two cards already match, so a filler on two of them would be a second match.
  for (const card of cards) while (card.length < symbolsPerCard) card.push(filler++);
  return cards;
}

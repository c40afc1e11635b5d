import { checkDeck, type DeckProblem } from './check.js';
import { planDeck } from './plan.js';
import { searchPlane } from './plane-search.js';

/** The cards lost from a complete deck, or why they cannot be told. */
export type Completion<T = unknown> =
  /** `missing` is the only answer. It is empty when the deck is whole. */
  | { readonly code: 'rebuilt'; readonly missing: T[][] }
  | { readonly code: 'invalid'; readonly problems: DeckProblem<T>[] }
  /** The card at position `card` has `size` symbols, and most have `usual`. */
  | {
      readonly code: 'uneven';
      readonly card: number;
      readonly size: number;
      readonly usual: number;
    }
  /** Cards have fewer than 2 symbols or more than `limit`. */
  | { readonly code: 'size'; readonly limit: number }
  /** The cards are valid, but no complete deck holds them all. */
  | { readonly code: 'no-complete-deck' }
  /** `count` symbols are on none of the cards given, so their names are lost. */
  | { readonly code: 'lost-symbols'; readonly count: number }
  /** Several complete decks hold these cards, or too few are given for the search to tell. */
  | { readonly code: 'ambiguous' | 'undecided' };

/** The search keeps a byte for each pair of symbols: 16 MB at this size. */
const LARGEST_SEARCHED = 64;

function usualSize(cards: readonly (readonly unknown[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of cards) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

/** Rebuilds the cards lost from a complete deck, whatever construction made it. */
export function completeDeck<T>(cards: readonly (readonly T[])[]): Completion<T> {
  const { valid, problems } = checkDeck(cards);
  if (!valid) return { code: 'invalid', problems };
  const usual = usualSize(cards);
  const card = cards.findIndex(({ length }) => length !== usual);
  if (card >= 0) return { code: 'uneven', card, size: cards[card]?.length ?? 0, usual };
  if (usual < 2 || usual > LARGEST_SEARCHED) return { code: 'size', limit: LARGEST_SEARCHED };

  const symbols = [...new Set(cards.flatMap((held) => held))];
  const { completeCardCount, shortfall } = planDeck(usual);
  const lost = completeCardCount - symbols.length;
  if (lost < 0 || (shortfall !== null && shortfall !== 'open')) return { code: 'no-complete-deck' };
  if (lost > 0) return { code: 'lost-symbols', count: lost };

  const numbers = new Map(symbols.map((symbol, number) => [symbol, number]));
  const lines = cards.map((held) => held.map((symbol) => numbers.get(symbol) ?? 0));
  const {
    completions: [only, another],
    isExhaustive,
  } = searchPlane(lines, usual);
  if (another) return { code: 'ambiguous' };
  if (!isExhaustive) return { code: 'undecided' };
  if (!only) return { code: 'no-complete-deck' };
  return { code: 'rebuilt', missing: only.map((line) => line.map((point) => symbols[point] as T)) };
}

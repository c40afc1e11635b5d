import { requireArray, requireWhole } from './arguments.js';
import { sharedSymbols } from './card.js';

/** One fault in a deck. `cards` are positions in the deck, from 0. */
export type DeckProblem<T = unknown> =
  | { readonly code: 'no-cards'; readonly cards: []; readonly symbols: [] }
  /** `symbols` each appear more than once on the card. */
  | { readonly code: 'repeated-symbol'; readonly cards: [number]; readonly symbols: T[] }
  | { readonly code: 'no-match'; readonly cards: [number, number]; readonly symbols: [] }
  /** `symbols` are all on both cards. */
  | { readonly code: 'many-matches'; readonly cards: [number, number]; readonly symbols: T[] };

/** The verdict on a deck. */
export interface DeckReport<T = unknown> {
  readonly valid: boolean;
  /** Faults of single cards first, then those of pairs, each in deck order. */
  readonly problems: DeckProblem<T>[];
  /** Whether the deck has more problems than are listed. */
  readonly truncated: boolean;
}

type Cards<T> = readonly (readonly T[])[];

/** For each card, and each different symbol on it, all the cards that hold that symbol, in order. */
function indexHolders<T>(cards: Cards<T>): number[][][] {
  const bySymbol = new Map<T, number[]>();
  return cards.map((symbols, card) => {
    const lists: number[][] = [];
    for (const symbol of symbols) {
      let holders = bySymbol.get(symbol);
      if (!holders) bySymbol.set(symbol, (holders = []));
      if (holders.at(-1) === card) continue;
      holders.push(card);
      lists.push(holders);
    }
    return lists;
  });
}

/**
 * The later cards that do not share exactly one symbol with `card`. Following its symbols to their
 * holders takes one step for each match, where comparing two cards would take one for each symbol.
 */
function mismatches(card: number, lists: readonly number[][], matches: Uint32Array): number[] {
  matches.fill(0, card);
  for (const holders of lists) {
    for (let at = holders.length - 1; ; at--) {
      const other = holders[at] ?? card;
      if (other === card) break;
      matches[other] = (matches[other] ?? 0) + 1;
    }
  }
  const others: number[] = [];
  for (let other = card + 1; other < matches.length; other++) {
    if (matches[other] !== 1) others.push(other);
  }
  return others;
}

function repeatedSymbols<T>(symbols: readonly T[]): T[] {
  const unseen = new Set(symbols);
  return [...new Set(symbols.filter((symbol) => !unseen.delete(symbol)))];
}

function* findProblems<T>(cards: Cards<T>): Generator<DeckProblem<T>> {
  if (cards.length === 0) yield { code: 'no-cards', cards: [], symbols: [] };
  const index = indexHolders(cards);

  for (const [card, symbols] of cards.entries()) {
    if (index[card]?.length === symbols.length) continue;
    yield { code: 'repeated-symbol', cards: [card], symbols: repeatedSymbols(symbols) };
  }

  const matches = new Uint32Array(cards.length);
  for (const [card, lists] of index.entries()) {
    for (const other of mismatches(card, lists, matches)) {
      const symbols = sharedSymbols(cards[card] ?? [], cards[other] ?? []);
      yield symbols.length === 0
        ? { code: 'no-match', cards: [card, other], symbols: [] }
        : { code: 'many-matches', cards: [card, other], symbols };
    }
  }
}

/**
 * Checks that there are cards, that none repeats a symbol, and that any two share exactly one. It
 * stops after `maxProblems` (100), since one bad deck can have millions.
 */
export function checkDeck<T>(
  cards: Cards<T>,
  { maxProblems = 100 }: { readonly maxProblems?: number } = {},
): DeckReport<T> {
  requireArray('cards', cards);
  for (const [index, card] of cards.entries()) requireArray(`cards[${index}]`, card);
  requireWhole('maxProblems', maxProblems, 0, Number.MAX_SAFE_INTEGER);

  const problems: DeckProblem<T>[] = [];
  for (const problem of findProblems(cards)) {
    if (problems.length === maxProblems) return { valid: false, problems, truncated: true };
    problems.push(problem);
  }
  return { valid: problems.length === 0, problems, truncated: false };
}

import { requireWhole, wrongKind } from './arguments.js';
import { Card } from './card.js';
import { Deck } from './deck.js';
import { numberedCards, planDeck } from './plan.js';

/** Gives at least `count` different symbols. Any more are left unread. */
export type SymbolSource<T> = (count: number) => Iterable<T>;

/** Makes decks from the symbols of one source. */
export interface DeckGenerator<T> {
  /** The largest deck that can be built with this many symbols a card (8). See `planDeck`. */
  (symbolsPerCard?: number): Deck<T>;
  /** Reads the source of symbols, or replaces it and returns this generator. */
  readonly generateSymbol: {
    (): SymbolSource<T>;
    <U>(source: SymbolSource<U>): DeckGenerator<U>;
  };
}

/** Several times what the largest deck needs, and still quick to make. */
const MAX_SYMBOLS = 1_000_000;

/** The symbols "S0", "S1" and so on. */
export function generateSymbols(count: number): Set<string> {
  requireWhole('count', count, 0, MAX_SYMBOLS);
  return new Set(Array.from({ length: count }, (_, index) => `S${index}`));
}

function requireSource(source: unknown): SymbolSource<unknown> {
  if (typeof source !== 'function') throw wrongKind('generateSymbols', 'a function', source);
  return source as SymbolSource<unknown>;
}

function drawSymbols(source: SymbolSource<unknown>, count: number): unknown[] {
  const given = source(count);
  if (!(Symbol.iterator in Object(given))) {
    throw wrongKind('the result of generateSymbols', 'iterable', given);
  }
  const symbols = new Set<unknown>();
  for (const symbol of given) {
    if (symbols.has(symbol)) {
      throw new RangeError(
        `generateSymbols must give each symbol once, but repeats ${String(symbol)}`,
      );
    }
    if (symbols.add(symbol).size === count) return [...symbols];
  }
  throw new RangeError(`generateSymbols must give ${count} symbols, not ${symbols.size}`);
}

/** A function that makes decks, with symbols from `source` (by default `generateSymbols`). */
export function deckGenerator<T = string>(source?: SymbolSource<T>): DeckGenerator<T>;
export function deckGenerator(source: unknown = generateSymbols): unknown {
  let current = requireSource(source);

  function generate(symbolsPerCard = 8): Deck {
    const symbols = drawSymbols(current, planDeck(symbolsPerCard).symbolCount);
    const cards = numberedCards(symbolsPerCard).map((card) => card.map((at) => symbols[at]));
    return new Deck(cards.map((card) => new Card(card)));
  }

  generate.generateSymbol = (...replacement: unknown[]): unknown => {
    if (replacement.length === 0) return current;
    current = requireSource(replacement[0]);
    return generate;
  };
  return generate;
}

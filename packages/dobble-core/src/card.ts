import { requireArray, wrongKind } from './arguments.js';

/** The symbols that two cards have in common, each once, in the order of the first card. */
export function sharedSymbols<T>(first: readonly T[], second: readonly T[]): T[] {
  const others = new Set(second);
  return [...new Set(first)].filter((symbol) => others.has(symbol));
}

/** One card. Its symbols may be any values, and are compared as a `Set` compares them. */
export class Card<T = unknown> {
  readonly #symbols: readonly T[];

  constructor(symbols: readonly T[]) {
    requireArray('symbols', symbols);
    this.#symbols = [...symbols];
  }

  /** A copy of the card's symbols. */
  get symbols(): T[] {
    return [...this.#symbols];
  }

  /** Whether no symbol appears twice. */
  isValid(): boolean {
    return new Set(this.#symbols).size === this.#symbols.length;
  }

  /** The symbols, with tabs between them. */
  toString(): string {
    return this.#symbols.map(String).join('\t');
  }
}

/** Throws unless the argument is a `Card`. */
export function requireCard(name: string, value: unknown): void {
  if (!(value instanceof Card)) throw wrongKind(name, 'a Card', value);
}

import { requireCard, sharedSymbols, type Card } from './card.js';

/** Two cards, side by side. */
export class Pair<T = unknown> {
  readonly #first: Card<T>;
  readonly #second: Card<T>;

  constructor(card1: Card<T>, card2: Card<T>) {
    requireCard('card1', card1);
    requireCard('card2', card2);
    this.#first = card1;
    this.#second = card2;
  }

  /** Whether both cards are valid and share exactly one symbol. */
  isValid(): boolean {
    const shared = sharedSymbols(this.#first.symbols, this.#second.symbols);
    return this.#first.isValid() && this.#second.isValid() && shared.length === 1;
  }

  /** The two cards, one to a line. */
  toString(): string {
    return `\tCard 1 = ${this.#first.toString()}\n\tCard 2 = ${this.#second.toString()}`;
  }
}

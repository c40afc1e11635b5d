import { requireArray } from './arguments.js';
import { requireCard, type Card } from './card.js';
import { checkDeck } from './check.js';

/** Some cards, which may or may not make a playable deck. */
export class Deck<T = unknown> {
  readonly cards: readonly Card<T>[];

  constructor(cards: readonly Card<T>[]) {
    requireArray('cards', cards);
    for (const [index, card] of cards.entries()) requireCard(`cards[${index}]`, card);
    this.cards = [...cards];
  }

  /** Whether there is a card, and every card and every pair is valid. `checkDeck` says why not. */
  isValid(): boolean {
    const cards = this.cards.map((card) => card.symbols);
    return checkDeck(cards, { maxProblems: 0 }).valid;
  }

  /** A heading, then the cards, one to a line. */
  toString(): string {
    return [`Deck of ${this.cards.length} cards`, '-'.repeat(80), ...this.cards, ''].join('\n');
  }
}

import { checkDeck } from '@sprout-arcade/dobble-core';
import { LIMITS } from '../limits.js';
import { PrintError } from '../problem.js';
import type { DeckSymbol, PairSide } from './project.js';

/** Throws if a deck would have more symbols than the limit. */
export function requireSymbolCount(found: number): void {
  if (found > LIMITS.symbols) {
    throw new PrintError('too-many-symbols', { found, limit: LIMITS.symbols });
  }
}

const isDrawn = ({ picture, word }: PairSide): boolean => Boolean(picture ?? word);

const canBeShown = (symbol?: DeckSymbol): boolean =>
  symbol !== undefined && (symbol.sides ?? [symbol]).every(isDrawn);

/** Throws unless the symbols have names of their own, and the cards make a deck within the limits. */
export function requireDeck(
  symbols: readonly DeckSymbol[],
  cards: readonly (readonly number[])[],
): void {
  requireSymbolCount(symbols.length);
  const names = symbols.map(({ name }) => name);
  const name = names.find((each, at) => names.indexOf(each) < at);
  if (name !== undefined) throw new PrintError('name-repeated', { name });

  const isCard = (card: readonly number[]): boolean =>
    card.length >= 2 &&
    card.length <= LIMITS.perCard &&
    card.every((symbol) => canBeShown(symbols[symbol]));
  const isWithinLimits = cards.length > 0 && cards.length <= LIMITS.cards && cards.every(isCard);
  if (!isWithinLimits || !checkDeck(cards).valid) {
    throw new PrintError('bad-deck', { perCard: LIMITS.perCard, cards: LIMITS.cards });
  }
}

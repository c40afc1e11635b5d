import type { Row } from './reading.js';

/** How many cards each symbol is on. Symbols with the same `key` count as one. */
export function countHolders(
  cards: readonly Row[],
  key: (symbol: string) => string = String,
): Map<string, number> {
  const holders = new Map<string, number>();
  for (const { cells } of cards) {
    for (const symbol of new Set(cells.map(key))) {
      holders.set(symbol, (holders.get(symbol) ?? 0) + 1);
    }
  }
  return holders;
}

const pairsAmong = (count: number): number => (count * (count - 1)) / 2;

/**
 * How far some cards are from having as many matches as pairs of cards, and no repeats. It is
 * 0 for any valid deck, so it tells which of two readings of a file makes more sense.
 */
export function misfit(cards: readonly Row[]): number {
  let matches = 0;
  for (const count of countHolders(cards).values()) matches += pairsAmong(count);
  const repeats = cards.filter(({ cells }) => new Set(cells).size < cells.length).length;
  return Math.abs(matches - pairsAmong(cards.length)) + repeats;
}

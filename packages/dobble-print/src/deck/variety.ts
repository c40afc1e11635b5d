import type { Random } from '@sprout-arcade/random';
import type { DeckSymbol, Face } from './project.js';

/** A symbol on a card, before it has a place. */
export interface Slot {
  readonly symbol: number;
  face: Face;
  /** Its turn by size on this card: 0 for the largest, and 1 for the smallest. */
  rank: number;
}

/** The face of a symbol that has only one, and the picture of a pair. */
export const firstFace = (symbol?: DeckSymbol): Face => (symbol?.picture ? 'picture' : 'word');

/**
 * Gives a paired symbol its word on half its cards, which makes the most matches between a picture
 * and a word. The word goes to the cards that have fewest words.
 */
export function dealFaces(cards: readonly Slot[][], symbol: number): void {
  const holders = cards
    .flatMap((card) => {
      const words = card.filter((slot) => slot.face === 'word' && slot.symbol !== symbol).length;
      return card.filter((slot) => slot.symbol === symbol).map((slot) => ({ slot, words }));
    })
    .sort((a, b) => a.words - b.words);
  holders.forEach(({ slot }, turn) => {
    slot.face = turn < Math.floor(holders.length / 2) ? 'word' : 'picture';
  });
}

/** Swaps ranks within cards for as long as that makes each symbol's sizes less alike. */
function spreadRanks(cards: readonly Slot[][]): void {
  const uses: Slot[][] = [];
  for (const slot of cards.flat()) (uses[slot.symbol] ??= []).push(slot);
  const likeness = (slot: Slot, rank: number): number =>
    (uses[slot.symbol] ?? []).reduce(
      (sum, other) => (other === slot ? sum : sum + (1 - Math.abs(other.rank - rank)) ** 2),
      0,
    );

  // Each swap lowers the deck's total likeness, so this ends.
  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false;
    for (const card of cards) {
      for (const a of card) {
        for (const b of card) {
          if (a === b) break;
          const now = likeness(a, a.rank) + likeness(b, b.rank);
          if (likeness(a, b.rank) + likeness(b, a.rank) > now - 1e-9) continue;
          [a.rank, b.rank] = [b.rank, a.rank];
          hasSwapped = true;
        }
      }
    }
  }
}

/** Decides each symbol's face and rank on each card, so that both vary across the deck. */
export function dealSlots(
  symbols: readonly DeckSymbol[],
  numbered: readonly (readonly number[])[],
  random: Random,
): Slot[][] {
  const cards = numbered.map((card) =>
    random.shuffle(card).map((symbol, turn) => ({
      symbol,
      face: firstFace(symbols[symbol]),
      rank: turn / (card.length - 1),
    })),
  );
  spreadRanks(cards);
  const paired = symbols.flatMap(({ picture, word }, symbol) => (picture && word ? symbol : []));
  // The second round sees every other symbol's faces, and evens out the cards.
  for (const symbol of [...paired, ...paired]) dealFaces(cards, symbol);
  return cards;
}

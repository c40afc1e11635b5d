import type { SideIndex } from '@sprout-arcade/dobble-core/symbols';
import type { Random } from '@sprout-arcade/random';
import type { DeckSymbol, Face } from './project.js';
import { formOf, isPair } from './sides.js';

/** A symbol on a card, before it has a place. */
export interface Slot {
  readonly symbol: number;
  face: Face;
  side?: SideIndex;
  /** Its turn by size on this card: 0 for the largest, and 1 for the smallest. */
  rank: number;
}

/** A lone word counts as a second side, so that words and pictures are spread evenly too. */
const showsSecond = ({ face, side }: Slot): boolean =>
  side === undefined ? face === 'word' : side === 1;

/**
 * Gives a pair its second side on half its cards, which makes the most matches between the two in a
 * mixed pack. It goes to the cards that have fewest second sides.
 */
export function dealSides(cards: readonly Slot[][], symbol: number, pair?: DeckSymbol): void {
  const holders = cards
    .flatMap((card) => {
      const seconds = card.filter((slot) => showsSecond(slot) && slot.symbol !== symbol).length;
      return card.filter((slot) => slot.symbol === symbol).map((slot) => ({ slot, seconds }));
    })
    .sort((a, b) => a.seconds - b.seconds);
  holders.forEach(({ slot }, turn) => {
    Object.assign(slot, formOf(pair, turn < Math.floor(holders.length / 2) ? 1 : 0));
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

/** Gives each symbol a rank on each card that varies across the pack, and one side throughout. */
export function dealPack(
  symbols: readonly DeckSymbol[],
  numbered: readonly (readonly number[])[],
  side: SideIndex,
  random: Random,
): Slot[][] {
  const cards = numbered.map((card) =>
    random.shuffle(card).map((symbol, turn) => ({
      symbol,
      ...formOf(symbols[symbol], side),
      rank: turn / (card.length - 1),
    })),
  );
  spreadRanks(cards);
  return cards;
}

/** Deals one pack in which sides vary as well as ranks. */
export function dealMixedPack(
  symbols: readonly DeckSymbol[],
  numbered: readonly (readonly number[])[],
  random: Random,
): Slot[][] {
  const cards = dealPack(symbols, numbered, 0, random);
  const paired = symbols.flatMap((symbol, at) => (isPair(symbol) ? at : []));
  // The second round sees every other symbol's sides, and evens out the cards.
  for (const at of [...paired, ...paired]) dealSides(cards, at, symbols[at]);
  return cards;
}

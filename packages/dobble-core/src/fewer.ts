import { requireArray, requireWhole } from './arguments.js';

/** Choosing takes time in proportion to the square of this. */
const MAX_CARDS = 1000;
const MAX_ROUNDS = 10;

/**
 * Chooses `count` of up to 1,000 cards, in their order, so that symbols stay evenly used.
 *
 * Any two cards match once, which fixes the variance of the symbols' uses whatever is chosen. What
 * a choice can do is keep every symbol near the mean, so it lowers the sum of fourth powers.
 */
export function fewerCards<C extends readonly unknown[]>(cards: readonly C[], count: number): C[] {
  requireArray('cards', cards);
  requireWhole('cards.length', cards.length, 1, MAX_CARDS);
  requireWhole('count', count, 1, cards.length);

  const tallies = new Map(cards.flat().map((symbol) => [symbol as unknown, { uses: 0 }]));
  const entries = cards.map((card) => ({
    card,
    isChosen: false,
    tallies: card.flatMap((symbol) => tallies.get(symbol) ?? []),
  }));
  type Entry = (typeof entries)[number];
  const mean = (count * cards.flat().length) / cards.length / tallies.size;

  // Multiplied out, since engines may round `**` differently and the choice must be the same on all.
  const strain = (uses: number): number =>
    (uses - mean) * (uses - mean) * (uses - mean) * (uses - mean);
  const costOfAdding = (entry: Entry): number =>
    entry.tallies.reduce((sum, { uses }) => sum + strain(uses + 1) - strain(uses), 0);

  function choose(entry: Entry, isChosen: boolean): void {
    entry.isChosen = isChosen;
    for (const tally of entry.tallies) tally.uses += isChosen ? 1 : -1;
  }

  /** Adds the card that strains least, keeping to `incumbent` unless another is clearly better. */
  function addBest(incumbent?: Entry): Entry | undefined {
    let best = incumbent;
    let least = incumbent ? costOfAdding(incumbent) : Infinity;
    for (const entry of entries) {
      const cost = entry.isChosen ? Infinity : costOfAdding(entry);
      if (cost < least - 1e-6) [best, least] = [entry, cost];
    }
    if (best) choose(best, true);
    return best;
  }

  for (let added = 0; added < count; added++) addBest();
  for (let round = 0, swaps = 1; swaps > 0 && round < MAX_ROUNDS; round++) {
    swaps = 0;
    for (const entry of entries.filter(({ isChosen }) => isChosen)) {
      choose(entry, false);
      if (addBest(entry) !== entry) swaps++;
    }
  }
  return entries.filter(({ isChosen }) => isChosen).map(({ card }) => card);
}

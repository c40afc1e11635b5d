import { canDeal, largestDeck } from '@sprout-arcade/dobble-core';
import type { DeckId } from './options.js';

const FEWEST_PER_CARD = 3;

/** The most symbols on a card of a built-in deck. */
export const MOST_PER_CARD = 12;

/** A valid deck of numbered symbols. */
export type Cards = readonly (readonly number[])[];

/** A deck that somebody made, with the name of each symbol. */
export interface HomeMadeDeck {
  readonly cards: Cards;
  readonly names: readonly string[];
}

/** A picture set or a home-made deck, as the game sees it. */
export interface DeckSource {
  readonly id: DeckId;
  /** Tells its personal bests and saved game from those of any other deck. */
  readonly key: string;
  /** Its cards, by the number of symbols on each. */
  readonly sizes: () => ReadonlyMap<number, Cards>;
}

/** Builds its decks when first asked, as most sets are never chosen. */
function pictureSet(id: DeckId, symbolCount: number): DeckSource {
  const sizes = new Map<number, Cards>();
  function build(): typeof sizes {
    for (let size = FEWEST_PER_CARD; size <= MOST_PER_CARD; size++) {
      // With fewer pictures than a full deck needs, there would be only a handful of cards.
      if (size * (size - 1) + 1 <= symbolCount) sizes.set(size, largestDeck(symbolCount, size));
    }
    return sizes;
  }
  return { id, key: id, sizes: () => (sizes.size > 0 ? sizes : build()) };
}

function homeMade({ cards, names }: HomeMadeDeck): DeckSource {
  const text = JSON.stringify([cards, names]);
  // A 32-bit string hash. It is part of stored names, so changing it would lose players' best times.
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  const sizes = new Map([[Math.max(...cards.map(({ length }) => length)), cards]]);
  return { id: 'home-made', key: `home-made-${hash.toString(36)}`, sizes: () => sizes };
}

/** The decks on offer, from the number of pictures in each set, and a home-made deck if one can be played. */
export function deckSources(
  setSizes: Readonly<Partial<Record<DeckId, number>>>,
  own: HomeMadeDeck | null,
): DeckSource[] {
  const sets = Object.entries(setSizes).map(([id, size]) => pictureSet(id as DeckId, size));
  return own && canDeal('harvest', own.cards.length, 1) ? [...sets, homeMade(own)] : sets;
}

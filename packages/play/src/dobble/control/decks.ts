import { canDeal, largestDeck } from '@sprout-arcade/dobble-core';
import { mostAtOnce, type SymbolPool } from '@sprout-arcade/dobble-core/symbols';
import type { DeckId } from './options.js';

const FEWEST_PER_CARD = 3;

/** The most symbols on a card of a built-in deck. */
export const MOST_PER_CARD = 12;

/** A valid deck of numbered symbols. */
export type Cards = readonly (readonly number[])[];

/** A deck that somebody made, with the name of each symbol. */
export interface HomeMadeDeck {
  /** None for a mere list. */
  readonly cards: Cards;
  readonly names: readonly string[];
  /** Its symbols, if they may also be dealt on cards of other sizes. */
  readonly pool?: SymbolPool;
}

/** A picture set or a home-made deck, as the game sees it. */
export interface DeckSource {
  readonly id: DeckId;
  /** Tells its personal bests and saved game from those of any other deck. */
  readonly key: string;
  /** Its cards, by the number of symbols on each. */
  readonly sizes: () => ReadonlyMap<number, Cards>;
  readonly own?: OwnSource;
}

/** What only a home-made deck has. */
interface OwnSource {
  /** Its symbols, which take turns on the cards. */
  readonly pool: SymbolPool;
  /** The cards that it was made with, and how many symbols each has. */
  readonly cards: Cards;
  readonly perCard: number;
}

/** How many different symbols some cards have. */
export const symbolCountOf = (cards: Cards): number => new Set(cards.flat()).size;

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

/** Another size than the deck's own is not worth offering with fewer cards than two can play with. */
const FEWEST_REBUILT = 5;

function homeMade({ cards, names, pool }: HomeMadeDeck): DeckSource {
  const text = JSON.stringify([cards, names]);
  // A 32-bit string hash. It is part of stored names, so changing it would lose players' best times.
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;

  const perCard = Math.max(0, ...cards.map(({ length }) => length));
  const most = pool ? mostAtOnce(pool) : names.length;
  const rebuilt: [number, Cards][] = [];
  for (let size = FEWEST_PER_CARD - 1; pool && size <= MOST_PER_CARD; size++) {
    rebuilt.push([size, largestDeck(most, size)]);
  }
  const worthPlaying = rebuilt.filter(([, { length }]) => length >= FEWEST_REBUILT);
  const sizes = new Map(worthPlaying.length > 0 ? worthPlaying : rebuilt);
  if (cards.length > 0 && symbolCountOf(cards) <= most) sizes.set(perCard, cards);
  const playable = new Map(
    [...sizes].filter(([, { length }]) => canDeal('harvest', length, 1)).sort(([a], [b]) => a - b),
  );
  return {
    id: 'home-made',
    key: `home-made-${hash.toString(36)}`,
    sizes: () => playable,
    own: { pool: pool ?? { count: names.length }, cards, perCard },
  };
}

/** A deck with only the cards that it was made with, and no turns. Release 1.0.0 dealt it so. */
export function asMade({ id, key, sizes, own }: DeckSource): DeckSource {
  return { id, key, sizes: own ? () => new Map([[own.perCard, own.cards]]) : sizes };
}

/** The decks on offer, from the number of pictures in each set, and a home-made deck if one can be played. */
export function deckSources(
  setSizes: Readonly<Partial<Record<DeckId, number>>>,
  own: HomeMadeDeck | null,
): DeckSource[] {
  const sets = Object.entries(setSizes).map(([id, size]) => pictureSet(id as DeckId, size));
  const made = own && homeMade(own);
  return made && made.sizes().size > 0 ? [...sets, made] : sets;
}

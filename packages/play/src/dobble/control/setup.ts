import { BOT_LEVELS, canDeal, MAX_PLAYERS, WAYS } from '@sprout-arcade/dobble-core';
import {
  fullestOffer,
  mostAtOnce,
  unmatchedSymbols,
  type SymbolPool,
} from '@sprout-arcade/dobble-core/symbols';
import { symbolCountOf, type Cards, type DeckSource } from './decks.js';
import { COMPANIES, seatCount, type DobbleOptions } from './options.js';

/** The decks that one device has, and how many people it can take. */
export interface DeviceLimits {
  /** The first is used when the remembered deck is no longer among them. */
  readonly decks: readonly DeckSource[];
  /** How many people can play on it at once. */
  readonly maxPeople: number;
  /** Whether the home-made deck's words can be read in a kind of game. They all can by default. */
  readonly isLegible?: ((options: DobbleOptions) => boolean) | undefined;
}

/** A game that can be dealt, and what else each of its options could be. */
export interface DobbleSetup {
  readonly options: DobbleOptions;
  readonly choices: { readonly [Name in keyof DobbleOptions]: readonly DobbleOptions[Name][] };
  /** The whole deck, of which `cardCount` are dealt. */
  readonly cards: Cards;
  readonly cardCount: number;
  /** The symbols that take turns on those cards, or null if the cards are dealt as they are. */
  readonly pool: SymbolPool | null;
  /** The options of which some value is not offered only because words could not be read. */
  readonly heldBack: readonly ('perCard' | 'people')[];
  /** The same for games whose times can be compared. It is safe in a file name. */
  readonly kind: string;
}

/** With fewer cards than this, a game would be over in a moment. */
const SHORTEST_GAME = 13;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The cards in a short game: four a seat and one for the centre, and at least `SHORTEST_GAME`. */
const shortCount = (seats: number): number => Math.max(SHORTEST_GAME, 4 * seats + 1);

/** Of some numbers, the closest to the one wanted. */
export const nearest = (wanted: number, values: readonly number[]): number =>
  values.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;

const wantedOrFirst = <T>(wanted: T, values: readonly T[]): T =>
  values.includes(wanted) ? wanted : (values[0] ?? wanted);

/** A home-made deck's own size if that is on offer, or else the one that does most with its symbols. */
function bestSize({ own, sizes }: DeckSource, offered: readonly number[]): number | undefined {
  if (!own) return undefined;
  if (offered.includes(own.perCard) && sizes().get(own.perCard) === own.cards) return own.perCard;
  const offers = offered.map((symbolsPerCard) => {
    const cards = sizes().get(symbolsPerCard) ?? [];
    return { symbolsPerCard, cardCount: cards.length, symbolCount: symbolCountOf(cards) };
  });
  return fullestOffer(offers, mostAtOnce(own.pool))?.symbolsPerCard;
}

/** Cards are dealt as they were made only if that lets every symbol be a match, and a true one. */
function poolFor({ own }: DeckSource, cards: Cards, cardCount: number): SymbolPool | null {
  if (!own) return null;
  const { pool } = own;
  const matched = symbolCountOf(cards) - unmatchedSymbols(cards).length;
  const isWhole = cards === own.cards && cardCount === cards.length;
  return isWhole && matched === pool.count && !pool.alike?.length ? null : pool;
}

/**
 * The playable game nearest to the preferred options. The deck limits the players, and the players limit the
 * way and the size of a card.
 */
export function resolveSetup(
  preferred: DobbleOptions,
  { decks, maxPeople, isLegible = () => true }: DeviceLimits,
): DobbleSetup {
  const deck = decks.find(({ id }) => id === preferred.deck) ?? decks[0];
  if (!deck) throw new RangeError('decks must not be empty');

  const dealableFor = (seats: number): number[] =>
    [...deck.sizes()].flatMap(([size, { length }]) =>
      canDeal('harvest', length, seats) ? size : [],
    );

  function sizesFor(change: Partial<DobbleOptions>): number[] {
    const options = { ...preferred, ...change };
    const dealable = dealableFor(seatCount(options));
    const legible = dealable.filter((perCard) => !deck?.own || isLegible({ ...options, perCard }));
    // However long its words, one person can still play a deck on its smallest cards.
    return legible.length === 0 && options.company === 'alone' ? dealable.slice(0, 1) : legible;
  }

  const bots = range(1, MAX_PLAYERS - 1).filter(
    (count) => sizesFor({ company: 'bots', bots: count }).length > 0,
  );
  const people = range(2, maxPeople).filter(
    (count) => sizesFor({ company: 'friends', people: count }).length > 0,
  );
  const isPossible = { alone: true, bots: bots.length > 0, friends: people.length > 0 };
  const company = COMPANIES.filter((name) => isPossible[name]);
  const seated = {
    ...preferred,
    deck: deck.id,
    company: wantedOrFirst(preferred.company, company),
    bots: nearest(preferred.bots, bots),
    people: nearest(preferred.people, people),
  };

  const seats = seatCount(seated);
  const sizes = sizesFor(seated);
  const perCard = sizes.includes(preferred.perCard)
    ? preferred.perCard
    : (bestSize(deck, sizes) ?? nearest(preferred.perCard, sizes));
  const cards = deck.sizes().get(perCard) ?? [];
  const ways = WAYS.filter((way) => canDeal(way, cards.length, seats));
  const way = wantedOrFirst(preferred.way, ways);
  const lengths: DobbleOptions['length'][] =
    shortCount(seats) < cards.length ? ['short', 'whole'] : ['whole'];
  const length = wantedOrFirst(preferred.length, lengths);
  const cardCount = length === 'short' ? shortCount(seats) : cards.length;
  const isHeldBack = {
    perCard: sizes.length < dealableFor(seats).length,
    people: range(2, maxPeople).some((n) => !people.includes(n) && dealableFor(n).length > 0),
  };

  return {
    options: { ...seated, perCard, way, length },
    choices: {
      company,
      bots: seated.company === 'bots' ? bots : [],
      level: seated.company === 'bots' ? BOT_LEVELS : [],
      people: seated.company === 'friends' ? people : [],
      way: ways,
      deck: decks.map(({ id }) => id),
      perCard: sizes,
      length: lengths,
    },
    cards,
    cardCount,
    pool: poolFor(deck, cards, cardCount),
    heldBack: (['perCard', 'people'] as const).filter((name) => isHeldBack[name]),
    kind: [way, deck.key, perCard, cardCount].join('-'),
  };
}

import { BOT_LEVELS, canDeal, MAX_PLAYERS, WAYS } from '@sprout-arcade/dobble-core';
import type { Cards, DeckSource } from './decks.js';
import { COMPANIES, seatCount, type DobbleOptions } from './options.js';

/** The decks that one device has, and how many people it can take. */
export interface DeviceLimits {
  /** The first is used when the remembered deck is no longer among them. */
  readonly decks: readonly DeckSource[];
  /** How many people can play on it at once. */
  readonly maxPeople: number;
}

/** A game that can be dealt, and what else each of its options could be. */
export interface DobbleSetup {
  readonly options: DobbleOptions;
  readonly choices: { readonly [Name in keyof DobbleOptions]: readonly DobbleOptions[Name][] };
  /** The whole deck, of which `cardCount` are dealt. */
  readonly cards: Cards;
  readonly cardCount: number;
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

/**
 * The playable game nearest to the preferred options. The deck limits the players, and the players limit the
 * way and the size of a card.
 */
export function resolveSetup(
  preferred: DobbleOptions,
  { decks, maxPeople }: DeviceLimits,
): DobbleSetup {
  const deck = decks.find(({ id }) => id === preferred.deck) ?? decks[0];
  if (!deck) throw new RangeError('decks must not be empty');
  const sizesFor = (seats: number): number[] =>
    [...deck.sizes()].flatMap(([size, { length }]) =>
      canDeal('harvest', length, seats) ? size : [],
    );

  const bots = range(1, MAX_PLAYERS - 1).filter((count) => sizesFor(1 + count).length > 0);
  const people = range(2, maxPeople).filter((count) => sizesFor(count).length > 0);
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
  const sizes = sizesFor(seats);
  const perCard = nearest(preferred.perCard, sizes);
  const cards = deck.sizes().get(perCard) ?? [];
  const ways = WAYS.filter((way) => canDeal(way, cards.length, seats));
  const way = wantedOrFirst(preferred.way, ways);
  const lengths: DobbleOptions['length'][] =
    shortCount(seats) < cards.length ? ['short', 'whole'] : ['whole'];
  const length = wantedOrFirst(preferred.length, lengths);
  const cardCount = length === 'short' ? shortCount(seats) : cards.length;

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
    kind: [way, deck.key, perCard, cardCount].join('-'),
  };
}

import { BOT_LEVELS, canDeal, MAX_PLAYERS, WAYS } from '@sprout-arcade/dobble-core';
import type { Cards, DeckSource } from './decks.js';
import { COMPANIES, seatCount, type Options } from './options.js';

/** What one device can offer. */
export interface Venue {
  /** The first stands in for a remembered deck that has gone. */
  readonly decks: readonly DeckSource[];
  /** How many people can play on it at once. */
  readonly maxPeople: number;
}

/** A game that can be dealt, and what else each of its options could be. */
export interface Offer {
  readonly options: Options;
  readonly choices: { readonly [Name in keyof Options]: readonly Options[Name][] };
  /** The whole deck, of which `cardCount` are dealt. */
  readonly cards: Cards;
  readonly cardCount: number;
  /** The same for games whose times can be compared. It is safe in a file name. */
  readonly kind: string;
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Four cards each and one for the centre, but never over in a moment. */
const shortCount = (seats: number): number => Math.max(13, 4 * seats + 1);

/** Of some numbers, the closest to a wish. */
export const nearest = (wish: number, values: readonly number[]): number =>
  values.toSorted((a, b) => Math.abs(a - wish) - Math.abs(b - wish))[0] ?? wish;

const wishOrFirst = <T>(wish: T, values: readonly T[]): T =>
  values.includes(wish) ? wish : (values[0] ?? wish);

/**
 * The playable game nearest to some wishes. The deck limits the players, and the players limit the
 * way and the size of a card.
 */
export function offerFor(wishes: Options, { decks, maxPeople }: Venue): Offer {
  const deck = decks.find(({ id }) => id === wishes.deck) ?? decks[0];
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
    ...wishes,
    deck: deck.id,
    company: wishOrFirst(wishes.company, company),
    bots: nearest(wishes.bots, bots),
    people: nearest(wishes.people, people),
  };

  const seats = seatCount(seated);
  const sizes = sizesFor(seats);
  const perCard = nearest(wishes.perCard, sizes);
  const cards = deck.sizes().get(perCard) ?? [];
  const ways = WAYS.filter((way) => canDeal(way, cards.length, seats));
  const way = wishOrFirst(wishes.way, ways);
  const lengths: Options['length'][] =
    shortCount(seats) < cards.length ? ['short', 'whole'] : ['whole'];
  const length = wishOrFirst(wishes.length, lengths);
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

import { numberedCards, planDeck, sharedSymbols } from '@sprout-arcade/dobble-core';
import { createRandom } from '@sprout-arcade/random';

/** The classic deck: 57 cards. */
export const SYMBOLS_PER_CARD = 8;

/** Every card but the first has to be won. */
export const MATCHES_TO_WIN = planDeck(SYMBOLS_PER_CARD).cardCount - 1;

/** Blind guessing misses 3.5 times a card on average, which then costs far more than looking. */
export const PENALTY_SECONDS = 5;

/** A card as dealt. Symbols are numbers from 0, which each view turns into pictures of its own. */
export interface DealtCard {
  /** Its place in the deal. */
  readonly id: number;
  readonly symbols: readonly number[];
  /** Decides how the card looks, so that it keeps that look while it is on the table. */
  readonly seed: number;
}

/** One run through a deck against the clock. The deal follows from the seed. */
export interface Race {
  readonly seed: number;
  readonly found: number;
  readonly mistakes: number;
  /** Tenths of a second spent looking, without penalties. */
  readonly tenths: number;
  /** The symbols already tried in vain on the two cards in play. */
  readonly ruledOut: readonly number[];
}

/** The two cards in play. */
export interface Table {
  readonly held: DealtCard;
  readonly drawn: DealtCard;
  readonly match: number;
}

/** A race that has not begun. */
export function newRace(seed: number): Race {
  return { seed, found: 0, mistakes: 0, tenths: 0, ruledOut: [] };
}

/** The whole deck, with the cards and the symbols on each in the order of a seed. */
export function deal(seed: number): DealtCard[] {
  const random = createRandom(seed);
  return random.shuffle(numberedCards(SYMBOLS_PER_CARD)).map((symbols, id) => ({
    id,
    symbols: random.shuffle(symbols),
    seed: random.int(0, 2 ** 32 - 1),
  }));
}

/** The cards in play after `found` matches: the one won last, and the next of the deck. */
export function tableAfter(cards: readonly DealtCard[], found: number): Table {
  const [held, drawn] = cards.slice(found, found + 2);
  const [match] = sharedSymbols(held?.symbols ?? [], drawn?.symbols ?? []);
  if (!held || !drawn || match === undefined) {
    throw new RangeError(`No two cards are left after ${found} matches`);
  }
  return { held, drawn, match };
}

/** The time that counts, in tenths of a second: looking, and penalties. */
export function totalTenths({ tenths, mistakes }: Race): number {
  return tenths + mistakes * PENALTY_SECONDS * 10;
}

import { canDeal, deckOffers, type DeckOffer } from '@sprout-arcade/dobble-core';
import { ROOM_LIMITS, type RoomSettings } from '@sprout-arcade/dobble-core/room';
import { nearest } from '@sprout-arcade/play/dobble';

/** Settings that can be dealt, and what else their numbers could be. */
export interface RoomOffer {
  readonly settings: RoomSettings;
  readonly sizes: readonly number[];
  readonly lengths: readonly number[];
}

/** The lengths of game on offer, in cards. The shortest is the least that a full table can play with. */
const LENGTHS = [2 * ROOM_LIMITS.players + 1, 31, 57];

/** The settings of a new room. */
export function firstSettings(symbols: RoomSettings['symbols']): RoomSettings {
  return { way: 'harvest', symbolsPerCard: 8, maxCards: 31, symbols };
}

/** The decks that some symbols make, one for each size of card. It is slow, so callers keep the result. */
export function decksOf(symbols: RoomSettings['symbols']): DeckOffer[] {
  const count = 'words' in symbols ? symbols.words.length : symbols.count;
  return deckOffers(count, ROOM_LIMITS.mostPerCard).filter(
    ({ symbolsPerCard }) => symbolsPerCard >= ROOM_LIMITS.fewestPerCard,
  );
}

/**
 * The size of card nearest to the wish that does not cut the game short: 31 words make only 5 cards
 * of 8, but 31 of 6.
 */
export function fittingSize(wishes: RoomSettings, decks: readonly DeckOffer[]): number {
  const enough = Math.min(wishes.maxCards, Math.max(...decks.map(({ cardCount }) => cardCount)));
  const sizes = decks.flatMap((deck) => (deck.cardCount >= enough ? deck.symbolsPerCard : []));
  return nearest(wishes.symbolsPerCard, sizes);
}

/** The game nearest to the host's wishes that so many can play, or null if there is none. */
export function roomOffer(
  wishes: RoomSettings,
  decks: readonly DeckOffer[],
  players: number,
): RoomOffer | null {
  const seats = Math.max(players, ROOM_LIMITS.fewestPlayers);
  const playable = decks.filter(({ cardCount }) => canDeal(wishes.way, cardCount, seats));
  const sizes = playable.map(({ symbolsPerCard }) => symbolsPerCard);
  const symbolsPerCard = nearest(wishes.symbolsPerCard, sizes);
  const deck = playable[sizes.indexOf(symbolsPerCard)];
  if (!deck) return null;
  const lengths = [...LENGTHS.filter((length) => length < deck.cardCount), deck.cardCount];
  const maxCards = nearest(wishes.maxCards, lengths);
  return { settings: { ...wishes, symbolsPerCard, maxCards }, sizes, lengths };
}

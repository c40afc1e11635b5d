import { canDeal, deckOffers, type DeckOffer } from '@sprout-arcade/dobble-core';
import {
  ownPoolOf,
  ROOM_LIMITS,
  type RoomSettings,
  type RoomView,
} from '@sprout-arcade/dobble-core/room';
import { fullestOffer, mostAtOnce } from '@sprout-arcade/dobble-core/symbols';
import { nearest } from '@sprout-arcade/play/dobble';
import { playersHere } from './members.js';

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
export function decksOf({ symbols, alike }: Pick<RoomSettings, 'symbols' | 'alike'>): DeckOffer[] {
  const count = 'words' in symbols ? symbols.words.length : symbols.count;
  return deckOffers(mostAtOnce({ count, alike }), ROOM_LIMITS.mostPerCard).filter(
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

function playableOf(
  { way }: RoomSettings,
  decks: readonly DeckOffer[],
  players: number,
): DeckOffer[] {
  const seats = Math.max(players, ROOM_LIMITS.fewestPlayers);
  return decks.filter(({ cardCount }) => canDeal(way, cardCount, seats));
}

/** The size of card that uses all the host's own symbols, if so many can play one, or else gives most cards. */
export function fullestSize(
  wishes: RoomSettings,
  decks: readonly DeckOffer[],
  players: number,
): number {
  const count = mostAtOnce(ownPoolOf(wishes) ?? { count: 0 });
  return (fullestOffer(playableOf(wishes, decks, players), count) ?? wishes).symbolsPerCard;
}

/** The game nearest to the host's wishes that so many can play, or null if there is none. */
export function roomOffer(
  wishes: RoomSettings,
  decks: readonly DeckOffer[],
  players: number,
): RoomOffer | null {
  const playable = playableOf(wishes, decks, players);
  const sizes = playable.map(({ symbolsPerCard }) => symbolsPerCard);
  const symbolsPerCard = nearest(wishes.symbolsPerCard, sizes);
  const deck = playable[sizes.indexOf(symbolsPerCard)];
  if (!deck) return null;
  const lengths = [...LENGTHS.filter((length) => length < deck.cardCount), deck.cardCount];
  const maxCards = nearest(wishes.maxCards, lengths);
  return { settings: { ...wishes, symbolsPerCard, maxCards }, sizes, lengths };
}

/**
 * The settings that a room's next game starts with. The size that uses all of a short list may give
 * few cards, so if more players have come since it was chosen, a smaller one is taken.
 */
export function startingSettings(view: RoomView): RoomSettings {
  const [{ settings }, players] = [view, playersHere(view)];
  const isEnough = canDeal(
    settings.way,
    settings.maxCards,
    Math.max(players, ROOM_LIMITS.fewestPlayers),
  );
  if (isEnough || !ownPoolOf(settings)) return settings;
  const smaller = decksOf(settings).filter(
    (deck) => deck.symbolsPerCard <= settings.symbolsPerCard,
  );
  return roomOffer(settings, smaller, players)?.settings ?? settings;
}

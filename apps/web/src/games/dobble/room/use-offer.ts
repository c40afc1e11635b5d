import {
  DECK_PREFIX,
  ownPoolOf,
  ROOM_LIMITS,
  type RoomSettings,
} from '@sprout-arcade/dobble-core/room';
import { poolOf } from '@sprout-arcade/dobble-core/symbols';
import { PICTURE_SET_SIZES } from '@sprout-arcade/dobble-print';
import { hasChoice } from '@sprout-arcade/play/dobble';
import { useMemo } from 'react';
import { cardWidth, createWidthCheck, PHONE } from '../layout/legibility.js';
import type { Symbols } from '../use-faces.js';
import {
  decksOf,
  fittingSize,
  fullestSize,
  roomOffer,
  type RoomOffer,
} from './control/settings.js';
import { SET_IDS } from './drawing/deck.js';
import { plainWordsOf } from './sent-symbols.js';
import type { DeckChoice } from './use-deck-choice.js';

/** The name of a deck that is yet to be sent. The server gives it its own. */
export const UNSENT = `${DECK_PREFIX}unsent`;

interface Wishes {
  /** The room's settings, with the way and length that are wished for. */
  readonly settings: RoomSettings;
  readonly choice: DeckChoice;
  readonly symbols: Symbols | null;
  readonly size: number | undefined;
  readonly players: number;
}

interface Offer extends RoomOffer {
  /** Whether the symbols are not those that the room has. */
  readonly isNew: boolean;
  /** Whether larger cards were left out for the sake of the words. */
  readonly isHeldBack: boolean;
}

type Material = Pick<RoomSettings, 'symbols' | 'alike'>;

function materialOf(choice: DeckChoice, symbols: Symbols | null): Material {
  const set = SET_IDS.find((id) => id === choice) ?? 'classic';
  if (!symbols) return { symbols: { set, count: PICTURE_SET_SIZES[set] }, alike: undefined };
  const [{ count, alike }, words] = [poolOf(symbols), plainWordsOf(symbols)];
  return { symbols: words ? { words } : { set: UNSENT, count }, alike };
}

/** The game nearest to the host's wishes whose words can be read on a phone, or null if there is none. */
export function useOffer({ settings, choice, symbols, size, players }: Wishes): Offer | null {
  const { material, decks, widthFor } = useMemo(() => {
    const made = materialOf(choice, symbols);
    return { material: made, decks: decksOf(made), widthFor: createWidthCheck(symbols ?? []) };
  }, [choice, symbols]);

  const seating = { people: 1, hasChoice: hasChoice(settings.way, ROOM_LIMITS.players) };
  // However long its words, a deck can still be played on its smallest cards.
  const legible = decks.filter(
    ({ symbolsPerCard }, at) => at === 0 || widthFor(symbolsPerCard) <= cardWidth(PHONE, seating),
  );
  const wished = choice === 'sent' ? settings : { ...settings, ...material };
  // Symbols as many as the room has are most likely the same ones, which keep their size.
  const isNew = symbols !== null && symbols.length !== ownPoolOf(settings)?.count;
  const usual = symbols ? settings.symbolsPerCard : fittingSize(wished, legible);
  const symbolsPerCard = size ?? (isNew ? fullestSize(wished, legible, players) : usual);
  // A short list's whole deck must not cut a longer list's game short.
  const maxCards = isNew && size === undefined ? ROOM_LIMITS.symbols : settings.maxCards;
  const offer = roomOffer({ ...wished, symbolsPerCard, maxCards }, legible, players);
  const all = roomOffer(wished, decks, players);
  return offer && { ...offer, isNew, isHeldBack: offer.sizes.length !== all?.sizes.length };
}

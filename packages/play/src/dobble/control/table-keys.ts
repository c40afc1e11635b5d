import type { dobbleMessages } from '@sprout-arcade/locales/dobble';
import type { KeyBinding } from '../../keys.js';
import {
  claimAt,
  hasChoice,
  placedCards,
  playerCardsOf,
  type PlayerCards,
} from './player-cards.js';
import type { TableIntent, TableState } from './table.js';

/** The message that says what a key does. */
export type KeyLabel = Extract<keyof typeof dobbleMessages.en, `keys.${string}`>;

/** The intent is null while the player has no card to act on. The key is still reserved. */
type Binding = KeyBinding<TableIntent | null, KeyLabel>;

/** One player's part of the keyboard. */
interface KeyboardZone {
  /** One key for each symbol on the largest home-made card. */
  readonly picks: string;
  readonly turns: readonly (readonly [key: string, step: number])[];
  readonly side: 'only' | 'left' | 'right';
}

const ARROWS: KeyboardZone['turns'] = [
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
];

/** By the number of people. A keyboard has room for two. */
const ZONES: Readonly<Partial<Record<number, readonly KeyboardZone[]>>> = {
  1: [{ picks: '1234567890qwertyui', turns: ARROWS, side: 'only' }],
  2: [
    { picks: '1234qwerasdf5tgxcv', turns: [['z', 1]], side: 'left' },
    { picks: '7890uiopjklm6yhbn,', turns: ARROWS, side: 'right' },
  ],
};

/** The keys for the symbols of a seat's base card, in order. There may be more than it has. */
export function pickKeys(local: readonly number[], seat: number): string[] {
  return ZONES[local.length]?.[local.indexOf(seat)]?.picks.toUpperCase().split('') ?? [];
}

function pick(playerCards: PlayerCards, place: number): TableIntent | null {
  const symbol = playerCards.base.card.symbols[place];
  return symbol === undefined ? null : { type: 'claim', claim: claimAt(playerCards, symbol) };
}

function turn({ seat, targets, target }: PlayerCards, step: number): TableIntent {
  const { index } = targets.at((targets.indexOf(target) + step) % targets.length) ?? target;
  return { type: 'turn', seat, index };
}

/** The keys with which the people at one screen play. */
export function tableKeys({
  view,
  local,
  aims,
}: Pick<TableState, 'view' | 'local' | 'aims'>): Binding[] {
  const perCard = Math.max(0, ...placedCards(view).map(({ card }) => card.symbols.length));

  return (ZONES[local.length] ?? []).flatMap(({ picks, turns, side }, person) => {
    const playerCards = playerCardsOf(view, local[person] ?? 0, aims);
    const picking = Array.from(picks.slice(0, perCard), (key, place): Binding => ({
      keys: [key],
      intent: playerCards && pick(playerCards, place),
      label: `keys.pick.${side}`,
    }));
    const turning = turns.map(([key, step]): Binding => ({
      keys: [key],
      intent: playerCards && turn(playerCards, step),
      label: `keys.turn.${side}`,
    }));
    return hasChoice(view.way, view.seats.length) ? [...picking, ...turning] : picking;
  });
}

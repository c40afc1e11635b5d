import { shownCards, type Claim, type TableView } from '@sprout-arcade/dobble-core';
import { findIntent, type KeyBinding, type KeyTable } from '../keys.js';
import type { en } from './messages/en.js';
import { claimAt, hasChoice, stationOf, type Aims } from './station.js';

/** The message that says what a key does. */
export type KeyLabel = Extract<keyof typeof en, `keys.${string}`>;

type TableIntent =
  | { readonly type: 'pick'; readonly seat: number; readonly place: number }
  | { readonly type: 'turn'; readonly seat: number; readonly step: number };

/** One player's part of the keyboard. */
interface Hand {
  /** One key for each symbol on the largest home-made card. */
  readonly picks: string;
  readonly turns: readonly (readonly [key: string, step: number])[];
  readonly side: 'only' | 'left' | 'right';
}

const ARROWS: Hand['turns'] = [
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
];

/** By the number of people. A keyboard has room for two. */
const HANDS: Readonly<Partial<Record<number, readonly Hand[]>>> = {
  1: [{ picks: '1234567890qwertyui', turns: ARROWS, side: 'only' }],
  2: [
    { picks: '1234qwerasdf5tgxcv', turns: [['z', 1]], side: 'left' },
    { picks: '7890uiopjklm6yhbn,', turns: ARROWS, side: 'right' },
  ],
};

/** The keys for the symbols of a seat's base card, in order. There may be more than it has. */
export function pickKeys(local: readonly number[], seat: number): string[] {
  return HANDS[local.length]?.[local.indexOf(seat)]?.picks.toUpperCase().split('') ?? [];
}

/** The keys with which the people in the `local` seats play at a table. */
export function tableKeys(
  view: TableView,
  local: readonly number[],
): KeyTable<TableIntent, KeyLabel> {
  type Binding = KeyBinding<TableIntent, KeyLabel>;
  const perCard = Math.max(0, ...shownCards(view).map(({ symbols }) => symbols.length));

  return (HANDS[local.length] ?? []).flatMap(({ picks, turns, side }, person) => {
    const seat = local[person] ?? 0;
    const picking = Array.from(picks.slice(0, perCard), (key, place): Binding => ({
      keys: [key],
      intent: { type: 'pick', seat, place },
      label: `keys.pick.${side}`,
    }));
    const turning = turns.map(([key, step]): Binding => ({
      keys: [key],
      intent: { type: 'turn', seat, step },
      label: `keys.turn.${side}`,
    }));
    return hasChoice(view) ? [...picking, ...turning] : picking;
  });
}

/** What a key does at a table: it makes a claim, changes the aims, or (null) means nothing. */
export function pressAtTable(
  view: TableView,
  local: readonly number[],
  aims: Aims,
  key: string,
): { readonly claim: Claim } | { readonly aims: Aims } | null {
  const intent = findIntent(tableKeys(view, local), key);
  if (!intent) return null;
  const station = stationOf(view, intent.seat, aims);
  if (!station) return { aims };

  if (intent.type === 'pick') {
    const symbol = station.base.card.symbols[intent.place];
    return symbol === undefined ? { aims } : { claim: claimAt(station, symbol) };
  }
  const { targets, target } = station;
  const next = targets.at((targets.indexOf(target) + intent.step) % targets.length) ?? target;
  return { aims: { ...aims, [intent.seat]: next.index } };
}

import type { Claim, ShownCard, TableView } from '@sprout-arcade/dobble-core';
import type { Aims } from './player-cards.js';

/** A claim that changed something, and how. */
export interface Outcome extends Claim {
  readonly verdict: 'right' | 'wrong';
}

/** A table as one screen shows it. It is the same for a local game and for a room. */
export interface TableState {
  readonly view: TableView;
  /** By seat. */
  readonly names: readonly string[];
  /** The seats played on this screen: none for someone who watches. */
  readonly local: readonly number[];
  readonly aims: Aims;
  /** The latest claim that was judged right or wrong. */
  readonly outcome: Outcome | null;
  /** The seats that were out for being away too long. Any other that has left did so by choice. */
  readonly forfeited?: readonly number[];
  /** The time on the clock of `lockedUntil`, in milliseconds. */
  readonly now: number;
}

/** What a player can do at a table: claim a match, or turn to the target at `index`. */
export type TableIntent =
  | { readonly type: 'claim'; readonly claim: Claim }
  | { readonly type: 'turn'; readonly seat: number; readonly index: number };

/**
 * How long a match stays lit on the cards that it was made on. Whoever picks on those cards
 * meanwhile is late, not wrong, so a double tap or a lost race costs nothing.
 */
export const FLASH_MS = 500;

/** Whether the two cards of a claim still lie where it can be made. */
export function isOpen(view: TableView, { seat, base, target }: Claim): boolean {
  const pairings = view.seats[seat]?.pairings ?? [];
  return pairings.some((open) => open.base === base && open.target === target);
}

/** The whole seconds for which a seat is still locked out. */
export function secondsLocked(
  { view, now }: Pick<TableState, 'view' | 'now'>,
  seat: number,
): number {
  return Math.max(0, Math.ceil(((view.seats[seat]?.lockedUntil ?? 0) - now) / 1000));
}

/** The symbol to light up on a card: a right claim's, while its cards are still shown in place. */
export function matchOn({ view, outcome }: TableState, { id }: ShownCard): number | undefined {
  const isLit =
    outcome?.verdict === 'right' &&
    isOpen(view, outcome) &&
    [outcome.base, outcome.target].includes(id);
  return isLit ? outcome.symbol : undefined;
}

/** The symbol to cross out for a seat: the wrong one for which it has just been locked out. */
export function missOf(table: TableState, seat: number): number | undefined {
  const { outcome } = table;
  const isTheirs = outcome?.verdict === 'wrong' && outcome.seat === seat;
  return isTheirs && secondsLocked(table, seat) > 0 ? outcome.symbol : undefined;
}

/** One line of a result. */
interface Standing {
  readonly seat: number;
  readonly name: string;
  readonly place: number;
  readonly score: number;
  /** Why they did not finish, and so come last whatever their score. */
  readonly absence: 'left' | 'forfeited' | null;
}

/** The players, best first. */
export function standingsOf({ view, names, forfeited = [] }: TableState): Standing[] {
  return view.seats
    .map(({ place, score, hasLeft }, seat): Standing => {
      const why = forfeited.includes(seat) ? 'forfeited' : 'left';
      return { seat, name: names[seat] ?? '', place, score, absence: hasLeft ? why : null };
    })
    .sort((a, b) => a.place - b.place);
}

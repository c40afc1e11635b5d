import { pairingsOf } from './play.js';
import { RULES } from './rules.js';
import type { Pairing, Seat, Table, Way } from './table.js';

/** A card that lies face up. */
export interface ShownCard {
  readonly id: number;
  readonly symbols: readonly number[];
}

/** A seat as everyone sees it. */
export interface SeatView extends Pick<Seat, 'lockedUntil' | 'hasLeft'> {
  readonly card: ShownCard | null;
  /** All the cards that this player has. */
  readonly score: number;
  /** From 1. Equal scores share a place, and those who left come last. */
  readonly place: number;
  readonly pairings: readonly Pairing[];
}

/** All that can be seen at a table. It holds no face-down card, so anyone may be sent it. */
export interface TableView {
  readonly way: Way;
  readonly wins: 'most' | 'fewest';
  readonly centre: ShownCard | null;
  readonly ring: readonly (ShownCard | null)[];
  readonly seats: readonly SeatView[];
  /** The cards that no player has: in the centre, the ring and the stock. */
  readonly unowned: number;
  readonly isOver: boolean;
}

const scoreOf = ({ pile, kept }: Seat): number => pile.length + kept.length;

/** What players and watchers see of a table. */
export function viewTable(table: Table): TableView {
  const { way, cards, seats, isOver } = table;
  const { wins } = RULES[way];
  const show = (id: number | null = null): ShownCard | null =>
    id === null || isOver ? null : { id, symbols: cards[id] ?? [] };
  const merit = (seat: Seat): number =>
    seat.hasLeft ? -Infinity : scoreOf(seat) * (wins === 'most' ? 1 : -1);

  return {
    way,
    wins,
    isOver,
    centre: show(table.centre.at(-1)),
    ring: table.ring.map(show),
    unowned: seats.reduce((count, seat) => count - scoreOf(seat), cards.length),
    seats: seats.map((seat, index) => ({
      card: show(seat.pile.at(-1)),
      score: scoreOf(seat),
      place: 1 + seats.filter((other) => merit(other) > merit(seat)).length,
      pairings: pairingsOf(table, index),
      lockedUntil: seat.lockedUntil,
      hasLeft: seat.hasLeft,
    })),
  };
}

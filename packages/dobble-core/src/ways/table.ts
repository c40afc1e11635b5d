/** The five ways to play. */
export const WAYS = ['harvest', 'compost', 'prickle', 'weeds', 'posy'] as const;

/**
 * - `harvest`: take from the central pile. Most cards wins.
 * - `compost`: shed your pile onto the centre. First with none wins.
 * - `prickle`: pass your cards on; whoever is left with them keeps them. Fewest wins.
 * - `weeds`: put the central card on a rival's pile. Fewest wins.
 * - `posy`: grab from a ring of cards around the centre. Most wins.
 */
export type Way = (typeof WAYS)[number];

/** Card numbers, bottom first. Only the last can be seen. */
type Pile = readonly number[];

/** One player's place at the table. */
export interface Seat {
  readonly pile: Pile;
  /** Cards that count towards the score but are out of play. */
  readonly kept: Pile;
  /** The time until which this player's claims are refused, on the caller's clock in milliseconds. */
  readonly lockedUntil: number;
  /** Wrong claims since the last right one. */
  readonly slips: number;
  readonly hasLeft: boolean;
}

/**
 * A whole game, as plain data that survives JSON and is never changed in place. It holds face-down
 * cards, so show players only `viewTable` of it.
 *
 * Invariant: each card is in exactly one of `stock`, `centre`, `ring` and the seats' piles.
 */
export interface Table {
  readonly way: Way;
  /** Each card's symbols. Cards are numbered after shuffling, so a number gives nothing away. */
  readonly cards: readonly (readonly number[])[];
  /** Face down, for later rounds. */
  readonly stock: Pile;
  readonly centre: Pile;
  /** A place is null once its card is taken, so that the others do not move. */
  readonly ring: readonly (number | null)[];
  readonly seats: readonly Seat[];
  readonly isOver: boolean;
}

/** Two face-up cards that a player may match: the one compared with, and the one chosen. */
export interface Pairing {
  readonly base: number;
  readonly target: number;
}

/** The table with one seat changed. */
export function withSeat(table: Table, at: number, change: (seat: Seat) => Partial<Seat>): Table {
  const seats = table.seats.map((seat, index) =>
    index === at ? { ...seat, ...change(seat) } : seat,
  );
  return { ...table, seats };
}

import { withSeat, type Pairing, type Seat, type Table, type Way } from './table.js';

/** What makes one way to play differ from the others. */
interface WayRules {
  readonly fewestPlayers: number;
  readonly wins: 'most' | 'fewest';
  /** Lays out a table whose cards are all in the stock. */
  readonly deal: (table: Table) => Table;
  readonly pairings: (table: Table, seat: number) => Pairing[];
  /** Moves cards after a right claim. */
  readonly move: (table: Table, seat: number, pairing: Pairing) => Table;
  /** Starts the next round, or ends the game, if it is time to. */
  readonly settle: (table: Table) => Table;
}

/** Posy's ring has a card for each player, within these limits. */
const SMALLEST_RING = 3;
const LARGEST_RING = 6;

const top = (pile: readonly number[] | undefined): number[] => pile?.slice(-1) ?? [];
const holderOf = ({ seats }: Table, card: number): number =>
  seats.findIndex(({ pile }) => pile.at(-1) === card);
const rivalTops = ({ seats }: Table, seat: number): number[] =>
  seats.flatMap(({ pile }, index) => (index === seat ? [] : top(pile)));
const playing = ({ seats }: Table): Seat[] => seats.filter(({ hasLeft }) => !hasLeft);

function pairUp(bases: readonly number[], targets: readonly number[]): Pairing[] {
  return bases.flatMap((base) => targets.map((target) => ({ base, target })));
}

function dealEach(table: Table, count: number): Table {
  const stock = [...table.stock];
  const seats = table.seats.map((seat) =>
    seat.hasLeft ? seat : { ...seat, pile: stock.splice(-count) },
  );
  return { ...table, stock, seats };
}

function dealAroundCentre(table: Table, count: number): Table {
  const dealt = dealEach(table, count);
  return { ...dealt, centre: dealt.stock, stock: [] };
}

function giveCentreTo(table: Table, seat: number): Table {
  const given = withSeat(table, seat, ({ pile }) => ({ pile: [...pile, ...top(table.centre)] }));
  return { ...given, centre: table.centre.slice(0, -1) };
}

const harvest: WayRules = {
  fewestPlayers: 1,
  wins: 'most',
  deal: (table) => dealAroundCentre(table, 1),
  pairings: ({ seats, centre }, seat) => pairUp(top(seats[seat]?.pile), top(centre)),
  move: giveCentreTo,
  settle: (table) => ({ ...table, isOver: table.centre.length === 0 }),
};

const compost: WayRules = {
  fewestPlayers: 1,
  wins: 'fewest',
  deal: (table) =>
    dealAroundCentre(table, Math.floor((table.stock.length - 1) / table.seats.length)),
  pairings: harvest.pairings,
  move: (table, seat, { base }) => ({
    ...withSeat(table, seat, ({ pile }) => ({ pile: pile.slice(0, -1) })),
    centre: [...table.centre, base],
  }),
  settle: (table) => ({ ...table, isOver: playing(table).some(({ pile }) => pile.length === 0) }),
};

function settlePrickle(table: Table): Table {
  if (table.seats.filter(({ pile }) => pile.length > 0).length > 1) return table;
  const seats = table.seats.map((seat) => ({
    ...seat,
    pile: [],
    kept: [...seat.kept, ...seat.pile],
  }));
  const cleared = { ...table, seats };
  return table.stock.length < playing(table).length
    ? { ...cleared, isOver: true }
    : dealEach(cleared, 1);
}

const prickle: WayRules = {
  fewestPlayers: 2,
  wins: 'fewest',
  deal: settlePrickle,
  pairings: (table, seat) => pairUp(top(table.seats[seat]?.pile), rivalTops(table, seat)),
  move(table, seat, { target }) {
    const passed = table.seats[seat]?.pile ?? [];
    const given = withSeat(table, holderOf(table, target), ({ pile }) => ({
      pile: [...pile, ...passed],
    }));
    return withSeat(given, seat, () => ({ pile: [] }));
  },
  settle: settlePrickle,
};

const weeds: WayRules = {
  ...harvest,
  fewestPlayers: 2,
  wins: 'fewest',
  pairings: (table, seat) => pairUp(top(table.centre), rivalTops(table, seat)),
  move: (table, _seat, { target }) => giveCentreTo(table, holderOf(table, target)),
};

function settlePosy(table: Table): Table {
  if (table.ring.some((card) => card !== null)) return table;
  if (table.stock.length === 0) return { ...table, isOver: true };
  // The central card goes under the stock, so every round has a new one.
  const stock = [...table.centre, ...table.stock];
  const centre = stock.splice(-1);
  const ring = stock.splice(-Math.min(Math.max(table.seats.length, SMALLEST_RING), LARGEST_RING));
  return { ...table, stock, centre, ring };
}

const posy: WayRules = {
  fewestPlayers: 1,
  wins: 'most',
  deal: settlePosy,
  pairings: ({ centre, ring }) =>
    pairUp(
      top(centre),
      ring.filter((card) => card !== null),
    ),
  move: (table, seat, { target }) => ({
    ...withSeat(table, seat, ({ kept }) => ({ kept: [...kept, target] })),
    ring: table.ring.map((card) => (card === target ? null : card)),
  }),
  settle: settlePosy,
};

/** The rules of each way. */
export const RULES: Readonly<Record<Way, WayRules>> = { harvest, compost, prickle, weeds, posy };

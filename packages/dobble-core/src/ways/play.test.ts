import { createRandom } from '@sprout-arcade/random';
import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  canDeal,
  dealTable,
  judgeClaim,
  numberedCards,
  sharedSymbols,
  viewTable,
  WAYS,
  type Table,
  type Way,
} from '../index.js';
import { leaveTable } from './play.js';

const deal = (way: Way, players: number, seed = 1) =>
  dealTable({ way, players, seed, cards: numberedCards(4) });
const scores = (table: Table) => viewTable(table).seats.map(({ score }) => score);
const places = (table: Table) => viewTable(table).seats.map(({ place }) => place);

/** The right claim on one of a seat's pairings. */
function rightClaim(table: Table, seat: number, choice = 0) {
  const { base, target } = viewTable(table).seats[seat]!.pairings[choice]!;
  return {
    seat,
    base,
    target,
    symbol: sharedSymbols(table.cards[base]!, table.cards[target]!)[0]!,
  };
}

function wrongClaim(table: Table, seat: number) {
  const claim = rightClaim(table, seat);
  return {
    ...claim,
    symbol: table.cards[claim.target]!.find((symbol) => symbol !== claim.symbol)!,
  };
}

const play = (start: Table, ...seats: number[]) =>
  seats.reduce((table, seat) => judgeClaim(table, rightClaim(table, seat), 0).table, start);
const times = (count: number, seat: number) => Array<number>(count).fill(seat);

describe('with 13 cards', () => {
  it('Harvest gives the central card to whoever matches it, and most wins', () => {
    const start = deal('harvest', 2);
    expect(viewTable(play(start, 1)).seats[1]!.card).toEqual(viewTable(start).centre);
    const end = play(start, ...times(4, 0), ...times(7, 1));
    expect([end.isOver, scores(end), places(end)]).toEqual([true, [5, 8], [2, 1]]);
  });

  it('Compost puts a matched card on the centre, and ends with the first empty pile', () => {
    const start = deal('compost', 3);
    expect(viewTable(play(start, 2)).centre).toEqual(viewTable(start).seats[2]!.card);
    const end = play(start, 0, ...times(4, 2));
    expect([end.isOver, scores(end), places(end)]).toEqual([true, [3, 4, 0], [2, 3, 1]]);
  });

  it('Prickle passes a whole pile on, and the last holder keeps it', () => {
    const start = deal('prickle', 3);
    const passed = play(start, 0);
    expect(viewTable(passed).seats[1]!.card).toEqual(viewTable(start).seats[0]!.card);
    expect(viewTable(passed).seats[0]!.pairings).toEqual([]);
    expect(scores(play(passed, 1))).toEqual([1, 1, 4]);
    const end = play(start, 0, 1, 0, 1, 0, 1, 0, 2);
    expect([end.isOver, scores(end), places(end)]).toEqual([true, [0, 3, 9], [1, 2, 3]]);
  });

  it('Weeds puts the central card on a rival, and fewest wins', () => {
    const end = play(deal('weeds', 2), ...times(11, 0));
    expect([end.isOver, scores(end), places(end)]).toEqual([true, [1, 12], [1, 2]]);
  });

  it('Posy keeps the ring in place until it is empty, then lays a new one round a new card', () => {
    const start = deal('posy', 2);
    expect(play(start, 0).ring).toEqual([null, ...start.ring.slice(1)]);
    expect(play(start, 0, 0, 1).centre).not.toEqual(start.centre);
    const end = play(start, ...times(6, 0), ...times(6, 1));
    expect([end.isOver, scores(end), places(end)]).toEqual([true, [6, 6], [1, 1]]);
  });

  it('seats six at most', () => {
    expect([6, 7].map((players) => canDeal('harvest', 13, players))).toEqual([true, false]);
    expect(() => deal('harvest', 7)).toThrow('7 players need at least 15 cards, not 13');
    expect(() => deal('weeds', 1)).toThrow('players must be a whole number from 2 to 8');
  });

  it('names the ways when asked for another', () => {
    const message = 'way must be one of harvest, compost, prickle, weeds, posy, not "snap"';
    expect(() => canDeal('snap' as Way, 13, 2)).toThrow(message);
    expect(() => deal('snap' as Way, 2)).toThrow(message);
  });
});

describe('a claim', () => {
  const start = deal('harvest', 2);

  it('locks out only its own player when wrong, and for longer each time', () => {
    const first = judgeClaim(start, wrongClaim(start, 0), 1000);
    expect(first.verdict).toBe('wrong');
    const verdicts = [
      [0, 2999],
      [0, 3000],
      [1, 1001],
    ].map(([seat, now]) => judgeClaim(first.table, rightClaim(start, seat!), now!).verdict);
    expect(verdicts).toEqual(['locked', 'right', 'right']);
    expect(judgeClaim(first.table, wrongClaim(start, 0), 3000).table.seats[0]!.lockedUntil).toBe(
      6000,
    );
  });

  it('costs nothing when another player was quicker', () => {
    const table = play(start, 1);
    expect(judgeClaim(table, rightClaim(start, 0), 0)).toEqual({ table, verdict: 'late' });
  });
});

it.each(WAYS)(
  'every game of %s ends, with no card lost or doubled, and none shown early',
  (way) => {
    const games = fc.tuple(fc.constantFrom(3, 4, 6, 8), fc.integer({ min: 1, max: 8 }), fc.nat());
    fc.assert(
      fc.property(games, ([size, players, seed]) => {
        const cards = numberedCards(size);
        fc.pre(canDeal(way, cards.length, players));
        const random = createRandom(seed);
        let table = dealTable({ way, cards, players, seed });
        for (let turn = 0, claims = 0; !table.isOver; turn++) {
          const view = viewTable(table);
          const shown = [view.centre, ...view.ring, ...view.seats.map(({ card }) => card)].flatMap(
            (card) => card?.id ?? [],
          );
          const hidden = [
            table.stock,
            table.centre.slice(0, -1),
            ...table.seats.map(({ pile }) => pile.slice(0, -1)),
          ].flat();
          expect(shown.filter((id) => hidden.includes(id))).toEqual([]);

          // Picking from no seats throws, so a game that is stuck fails here.
          const seat = random.pick(
            [...view.seats.keys()].filter((at) => view.seats[at]!.pairings.length > 0),
          );
          const isRight = random.chance(0.8);
          const claim = isRight
            ? rightClaim(table, seat, random.int(0, view.seats[seat]!.pairings.length - 1))
            : wrongClaim(table, seat);
          table = random.chance(0.02)
            ? leaveTable(table, seat)
            : judgeClaim(table, claim, turn * 4000).table;
          if (isRight) expect(++claims).toBeLessThanOrEqual(cards.length + players);

          const everywhere = [
            table.stock,
            table.centre,
            table.ring,
            ...table.seats.flatMap(({ pile, kept }) => [pile, kept]),
          ];
          expect(
            everywhere
              .flat()
              .filter((card) => card !== null)
              .sort((a, b) => a - b),
          ).toEqual([...cards.keys()]);
        }
      }),
      { numRuns: sweep(8, 60) },
    );
  },
);

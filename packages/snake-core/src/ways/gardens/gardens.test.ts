import { describe, expect, it } from 'vitest';
import { DIRECTIONS, MOVE_LETTERS } from '../../board.js';
import { shortestSolution } from '../../testing/garden-search.js';
import { gardenFrom, playOn } from '../../testing/rounds.js';
import {
  gardenNamed,
  GARDENS,
  gardenSetup,
  isCutOff,
  playMove,
  starsOf,
  startMatch,
  startRound,
  type Round,
  type Tile,
} from '../index.js';

const opening = (id: string) => startRound(gardenSetup(id));

describe.each(GARDENS)('the garden $id', ({ id, par, solution, board, tiles }) => {
  it('is cleared by its solution for three stars, and never said to be cut off on the way', () => {
    let round = opening(id);
    for (const letter of solution) {
      expect(isCutOff(round)).toBe(false);
      round = playOn(round, letter);
    }
    expect([round.status, round.steps, starsOf(round)]).toEqual(['won', par, 3]);
  });

  it('cannot be cleared in fewer moves than par', () => {
    expect(shortestSolution(opening(id))).toHaveLength(par);
  });

  it('fits a phone, gives the player two safe moves to get ready, and has no portal beside another', () => {
    expect([board.cols <= 13, board.rows <= 11, Number.isInteger(board.cols)]).toEqual([
      true,
      true,
      true,
    ]);
    expect(playMove(playMove(opening(id), []), []).status).toBe('playing');
    const portals = tiles.filter((tile) => tile?.kind === 'portal');
    const gaps = portals.flatMap((a) =>
      portals.map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)),
    );
    expect(gaps).not.toContain(1);
  });
});

it('there are 24 gardens, which bring in one kind of tile at a time', () => {
  const firstWith = (kind: Tile['kind']) =>
    GARDENS.findIndex(({ tiles }) => tiles.some((tile) => tile?.kind === kind)) + 1;
  expect(new Set(GARDENS.map(({ id }) => id)).size).toBe(24);
  expect((['hedge', 'one-way', 'gate', 'portal'] as const).map(firstWith)).toEqual([2, 7, 11, 17]);
});

it('the search for par agrees with trying every move by the real rules', () => {
  function fewestMoves(start: Round) {
    for (let layer = [start]; layer.length > 0;) {
      const next = layer.flatMap((round) => DIRECTIONS.map((way) => playMove(round, [way])));
      const won = next.find(({ status }) => status === 'won');
      if (won) return won.steps;
      const alive = next.filter(({ status }) => status === 'playing');
      layer = [
        ...new Map(
          alive.map((round) => [JSON.stringify([round.snakes[0].body, round.apples]), round]),
        ).values(),
      ];
    }
    return null;
  }
  for (const map of ['...#.1 oo@O.. ...#2.', '2.#.. o@A#. ..#A1 .<<..', 'ooo.# o#@.1 o2...']) {
    const start = gardenFrom(map);
    expect(shortestSolution(start)).toHaveLength(fewestMoves(start)!);
  }
});

it('a slower finish earns two stars and then one, and a crash none', () => {
  const { solution, par, twoStars } = gardenNamed('first-steps');
  const starsAfter = (moves: string) => starsOf(playOn(opening('first-steps'), moves));
  expect([par, twoStars]).toEqual([18, 24]);
  expect(['RDLU', 'RDLURDLU'].map((laps) => starsAfter(laps + solution))).toEqual([2, 1]);
  expect(starsAfter('UUUU')).toBe(0);
});

it('an apple is cut off once the only gate to it has shut for good', () => {
  const waited = (gate: string, laps: number) =>
    playOn(gardenFrom(`..#. o@${gate}1`), 'ULDR'.repeat(laps));
  expect([0, 3, 4].map((laps) => isCutOff(waited('R', laps)))).toEqual([false, false, true]);
  expect([0, 7, 8].map((laps) => isCutOff(waited('O', laps)))).toEqual([false, false, true]);
});

it('undo takes back a crash, a meal and every move, and stops at the start', () => {
  const match = startMatch(gardenSetup('first-steps'));
  const rounds = [
    match.round(),
    ...Array.from('RRRRRRR', (letter) => match.move(DIRECTIONS[MOVE_LETTERS.indexOf(letter)])),
  ];
  expect([match.round().status, match.meals()]).toEqual(['crashed', [4]]);
  for (const round of rounds.toReversed().slice(1)) expect(match.undo()).toEqual(round);
  expect([match.undo(), match.meals(), match.record().moves]).toEqual([rounds[0], [], ['']]);
});

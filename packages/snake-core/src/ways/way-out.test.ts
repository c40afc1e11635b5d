import { expect, it } from 'vitest';
import { DIRECTIONS } from '../board.js';
import { EDGES, steer, type Edges } from '../game.js';
import { playedMatch, setupOf } from '../testing/rounds.js';
import {
  createPlayback,
  findWayOut,
  playMove,
  rivalMove,
  startMatch,
  takeOver,
  type Round,
} from './index.js';

/** A game played by a bot that does not notice dead ends. */
function carelessGame(seed: number, edges: Edges) {
  const match = startMatch(setupOf('standard', { board: { cols: 6, rows: 5 }, seed, edges }));
  while (match.round().status === 'playing') match.move(rivalMove('easy', match.round(), 0));
  return match.record();
}

/** Whether any moves at all keep a snake alive so long, by trying every one. */
function canLast(round: Round, moves: number): boolean {
  if (round.status !== 'playing' || moves === 0) return round.status !== 'crashed';
  return DIRECTIONS.some(
    (way) => steer(round.snakes[0], way) === way && canLast(playMove(round, [way]), moves - 1),
  );
}

it('a crash in the open could have been avoided on its last move, and the way out goes on to the apple', () => {
  const record = { setup: setupOf('standard'), moves: ['LLLLLLLL'] as const };
  const { after, route, isProved } = findWayOut(record)!;
  expect([after, isProved]).toEqual([7, true]);
  const match = takeOver(record, after);
  for (const direction of route) match.move(direction);
  expect([match.round().status, match.meals()]).toEqual(['playing', [after + route.length]]);
});

it.each(EDGES)('with %s, the way out saves the game, and one move later nothing could', (edges) => {
  const lost = Array.from({ length: 25 }, (_, seed) => carelessGame(seed, edges)).filter(
    (record) => createPlayback(record).at(Infinity).status === 'crashed',
  );
  const lengthsBack = lost.map((record) => {
    const { after, route, isProved } = findWayOut(record)!;
    const match = takeOver(record, after);
    for (const direction of route) match.move(direction);
    expect([isProved, canLast(match.round(), 60)]).toEqual([true, true]);
    expect(canLast(createPlayback(record).at(after + 1), 60)).toBe(false);
    return record.moves[0].length - after;
  });
  expect(Math.max(...lengthsBack)).toBeGreaterThan(3);
});

it('a game that is taken over is practice, keeps its earlier moves, and allows no undo', () => {
  const record = carelessGame(1, 'walls');
  const match = takeOver(record, 9);
  expect(match.undo().steps).toBe(9);
  expect(match.record()).toEqual({
    setup: { ...record.setup, practice: true },
    moves: [record.moves[0].slice(0, 9)],
  });
});

it('there is nothing to learn from a game that is not lost, or not standard', () => {
  expect(findWayOut(playedMatch(setupOf('standard'), 5, 0).record())).toBeNull();
  expect(findWayOut({ setup: setupOf('orchard'), moves: ['LLLLLLLL'] })).toBeNull();
});

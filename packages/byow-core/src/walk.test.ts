import { expect, test } from 'vitest';
import { clickCell, type Session } from './session.js';
import { createGame } from './game.js';
import { positionOf } from './map/grid.js';
import { findPath } from './map/search.js';
import { creaturesInSight } from './state.js';
import { play, playOn } from './testing/games.js';

const floor = [
  '#######', //
  '#@...^#',
  '#####.#',
  '#.....#',
  '#######',
];

function click(session: Session, x: number, y: number) {
  const outcome = clickCell(session, { x, y });
  return { ...outcome, ...play('', {}, outcome.session).game };
}

test('a click walks there, and is recorded as the keys that would', () => {
  const { keys, state, beats } = click(playOn(floor, '').session, 4, 3);
  expect([keys, beats.length]).toEqual(['DDD', 3]);
  expect(state).toEqual(playOn(floor, keys).state);
  expect(click(playOn(floor, 'r').session, 4, 3).keys).toBe('RWWW');
});

test('a click finds no way over unseen ground, unless the whole floor is on show', () => {
  expect(click(playOn(floor, '').session, 1, 1).events).toEqual([
    { type: 'refused', reason: 'no-path' },
  ]);
  expect(click(playOn(floor, 'v').session, 1, 1).keys).toBe('VDDDDSSAAAA');
});

test('with a creature in sight a click is one step, or one blow', () => {
  expect(click(playOn(['#######', '#@...s#', '#######'], '').session, 5, 1).keys).toBe('D');
  expect(click(playOn(['####', '#@s#', '####'], '').session, 2, 1).events[0]?.type).toBe('hit');
});

test('a click on oneself uses what is there, or waits', () => {
  expect(click(playOn(floor, 'dddd').session, 5, 3).state.isMeeting).toBe(true);
  expect(click(playOn(floor, '').session, 1, 3).keys).toBe('.');
  expect(click(playOn(floor, 'dddde').session, 1, 3).keys).toBe('DDDDE');
});

test('a click on a creature in plain sight steps towards it, though part of the way is unseen', () => {
  const { session, game } = play('N21SXSSSXXDSSX');
  const moth = creaturesInSight(game.state).find(({ kind }) => kind === 'moth')!;
  expect(findPath(game.state.known, game.state.heroes[0], moth)).toBeNull();
  expect(click(session, moth.x, moth.y).events[0]?.type).toBe('moved');
});

test('a click on any ground in sight arrives there, and never walks into a wall', () => {
  for (let seed = 0n; seed < 6n; seed++) {
    const start = createGame(seed);
    const game = { ...start, state: { ...start.state, creatures: [] } };
    let session: Session = { screen: 'game', game, afterColon: false };
    for (let walks = 0; walks < 6; walks++) {
      const played = play('X', {}, session);
      const { visible, grid, heroes } = played.game.state;
      session = played.session;
      for (const cell of visible.filter((each) => grid.cells[each] === 1)) {
        const { x, y } = positionOf(grid, cell);
        if (x === heroes[0].x && y === heroes[0].y) continue;
        const { state, events } = click(session, x, y);
        expect(state.heroes[0]).toMatchObject({ x, y });
        expect(events.some(({ type }) => type === 'blocked')).toBe(false);
      }
    }
  }
});

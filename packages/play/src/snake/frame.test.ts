import {
  createAutopilot,
  createGame,
  Direction,
  seededApples,
  step,
  viewOf,
  type Game,
} from '@sprout-arcade/snake-core';
import { frameToText } from '@sprout-arcade/tile-renderer';
import { describe, expect, it } from 'vitest';
import { smoothFrame, stillScene, tileFrame } from './index.js';
import { spineOf } from './spine.js';

const GAME: Game = {
  ...createGame({ cols: 5, rows: 2 }, seededApples(1)),
  body: [
    { x: 2, y: 0 },
    { x: 1, y: 0 },
    { x: 1, y: 1 },
    { x: 0, y: 1 },
  ],
  colours: ['red', 'orange', 'yellow'],
  direction: Direction.RIGHT,
  apple: { x: 4, y: 0, lifeTime: 18 },
};

describe('a frame of tiles', () => {
  it('shows the whole game in characters alone', () => {
    const frame = tileFrame(GAME, 'light');
    expect(frameToText(frame).split('\n')).toEqual([' r> 2', 'yo   ']);
    expect(frame.shapes).toEqual([]);
  });

  it('marks a crash', () => {
    expect(frameToText(tileFrame({ ...GAME, status: 'hit-wall' }, 'dark'))).toContain('rX');
  });
});

describe('a smooth frame', () => {
  it.each([
    [0, 1],
    [12, 0.2],
    [15, 1],
    [18, 0.8],
    [30, undefined],
  ])('rings an apple of age %i by %s', (lifeTime, sweep) => {
    const game = { ...GAME, apple: { x: 4, y: 0, lifeTime } };
    const ring = smoothFrame(stillScene(game), 'light').shapes.findLast(
      (shape) => shape.type === 'arc',
    );
    expect(ring?.sweep).toEqual(sweep && expect.closeTo(sweep));
  });

  it('starts each move exactly where the last one ended, through turns and meals', () => {
    const board = { cols: 4, rows: 4 };
    const placeApple = seededApples(3);
    const autopilot = createAutopilot('shortcut', board);
    let scene = stillScene(createGame(board, placeApple));
    while (scene.game.status === 'playing') {
      const previous = scene.game;
      const game = step(previous, autopilot(viewOf(previous)), placeApple);
      const [before, after] = [spineOf(scene), spineOf({ game, previous, progress: 0 })];
      for (let behind = 0; behind <= previous.body.length - 1; behind += 0.25) {
        expect(after(behind)).toEqual(before(behind));
      }
      scene = { game, previous, progress: 1 };
    }
    expect(scene.game.status).toBe('won');
  });
});

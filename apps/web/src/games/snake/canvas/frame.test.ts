import { FRUIT, HEAD, stillScene } from '@sprout-arcade/play/snake';
import {
  createAutopilot,
  createGame,
  Direction,
  seededApples,
  step,
  viewOf,
  type Game,
} from '@sprout-arcade/snake-core';
import { describe, expect, it } from 'vitest';
import { sceneShapes } from './frame.js';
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

describe('a scene in shapes', () => {
  it.each([
    [0, 1],
    [12, 0.2],
    [15, 1],
    [18, 0.8],
    [30, undefined],
  ])('rings an apple of age %i by %s', (lifeTime, sweep) => {
    const game = { ...GAME, apple: { x: 4, y: 0, lifeTime } };
    const ring = sceneShapes(stillScene(game), 'light').findLast((shape) => shape.type === 'arc');
    expect(ring?.sweep).toEqual(sweep && expect.closeTo(sweep));
  });

  it('shows a head that is crossing an edge on both sides, and no line across the lawn', () => {
    const body = [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ] as const;
    const previous: Game = {
      ...GAME,
      edges: 'wrap',
      body,
      colours: ['red'],
      direction: Direction.LEFT,
      apple: { x: 2, y: 1, lifeTime: 0 },
    };
    const game = step(previous, Direction.LEFT, seededApples(1));
    const shapes = sceneShapes({ game, previous, progress: 0.5 }, 'light');
    const heads = shapes.flatMap((shape) =>
      shape.type === 'oval' && shape.colour === HEAD ? [shape.centre] : [],
    );
    expect(heads.filter(({ y }) => y === 0.5).map(({ x }) => x)).toEqual([5, 0]);
    const spans = shapes.flatMap((shape) =>
      shape.type === 'line' ? [Math.abs(shape.points[0]!.x - shape.points.at(-1)!.x)] : [],
    );
    expect(Math.max(...spans)).toBeCloseTo(1);
  });

  it('strokes a long stretch of one colour as one line, with a spot for each segment', () => {
    const tail = Array.from({ length: 29 }, (_, index) => ({ x: index + 1, y: 0 }));
    const game: Game = {
      ...GAME,
      board: { cols: 30, rows: 2 },
      body: [{ x: 0, y: 0 }, ...tail],
      colours: tail.map(({ x }) => (x <= 20 ? 'orange' : 'yellow')),
      apple: null,
    };
    const shapes = sceneShapes(stillScene(game), 'light');
    expect(shapes.filter(({ colour }) => colour === FRUIT.orange)).toMatchObject([
      { type: 'line', points: [{ x: 20.5 }, { x: 0.5 }] },
    ]);
    const spots = shapes.filter((shape) => shape.type === 'oval' && shape.centre.x > 1);
    expect(spots).toHaveLength(tail.length);
  });

  it('rounds a U-turn, though the ends of its middle segment are level', () => {
    const body = [
      { x: 0, y: 1 },
      { x: 0, y: 0 },
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ] as const;
    const middle = sceneShapes(stillScene({ ...GAME, body, apple: null }), 'light').find(
      ({ colour }) => colour === FRUIT.orange,
    );
    expect(middle).toMatchObject({ points: expect.arrayContaining([{ x: 1, y: 0.5 }]) as unknown });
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

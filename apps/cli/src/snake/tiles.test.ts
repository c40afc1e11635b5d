import { createGame, Direction, seededApples, type Game } from '@sprout-arcade/snake-core';
import { frameToText } from '@sprout-arcade/tile-renderer';
import { describe, expect, it } from 'vitest';
import { tileFrame } from './tiles.js';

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
    expect(frameToText(tileFrame(GAME)).split('\n')).toEqual(['  ╔═►   ●2', '══╝       ']);
  });

  it('joins the body across an edge', () => {
    const body = [
      { x: 0, y: 0 },
      { x: 4, y: 0 },
      { x: 4, y: 1 },
    ] as const;
    const game = { ...GAME, body, apple: null };
    expect(frameToText(tileFrame(game)).split('\n')).toEqual(['►       ╔═', '        ║ ']);
  });

  it('tells the route and the cycle from the body', () => {
    const cells = (...pairs: number[]) =>
      pairs.map((pair) => ({ x: Math.floor(pair / 10), y: pair % 10 }));
    const overlay = { route: cells(20, 30, 40), cycle: cells(20, 30, 40, 41, 31, 21, 11) };
    expect(frameToText(tileFrame(GAME, overlay)).split('\n')).toEqual(['  ╔═► → ●2', '══╝ ────╯ ']);
  });

  it('marks a crash', () => {
    expect(frameToText(tileFrame({ ...GAME, status: 'hit-wall' }))).toContain('═X');
  });
});

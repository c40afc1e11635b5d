import { Direction, type Body } from '@sprout-arcade/snake-core';
import { gardenSetup, startRound, type Round } from '@sprout-arcade/snake-core/ways';
import { frameToText } from '@sprout-arcade/tile-renderer';
import { describe, expect, it } from 'vitest';
import { tileFrame } from './tiles.js';

const OPENING = startRound({
  way: 'standard',
  board: { cols: 5, rows: 2 },
  edges: 'wrap',
  seed: 1,
});
const cells = (...pairs: number[]) =>
  pairs.map((pair) => ({ x: Math.floor(pair / 10), y: pair % 10 }));
const SNAKE = {
  ...OPENING.snakes[0],
  body: cells(20, 10, 11, 1) as unknown as Body,
  colours: ['red', 'orange', 'yellow'],
  direction: Direction.RIGHT,
} as const;
const GAME: Round = {
  ...OPENING,
  edges: 'walls',
  snakes: [SNAKE],
  apples: [{ x: 4, y: 0, lifeTime: 18 }],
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
    const game: Round = {
      ...OPENING,
      board: { cols: 5, rows: 3 },
      snakes: [{ ...SNAKE, body }],
      apples: [],
    };
    expect(frameToText(tileFrame(game)).split('\n')).toEqual([
      '►       ╔═',
      '        ║ ',
      ' '.repeat(10),
    ]);
  });

  it('tells the route and the cycle from the body', () => {
    const overlay = { route: cells(20, 30, 40), cycle: cells(20, 30, 40, 41, 31, 21, 11) };
    expect(frameToText(tileFrame(GAME, overlay)).split('\n')).toEqual(['  ╔═► → ●2', '══╝ ────╯ ']);
  });

  it('marks a crash', () => {
    const snakes = [{ ...SNAKE, crash: { into: 'wall', direction: Direction.UP } }] as const;
    expect(frameToText(tileFrame({ ...GAME, snakes, status: 'crashed' }))).toContain('═X');
  });

  it('tells a shut gate from an open one, and shows a ghost', () => {
    const [red, orange] = ['red-gate', 'orange-gate'].map((id) => startRound(gardenSetup(id)));
    expect(frameToText(tileFrame(red!))).toMatch(/:3/);
    expect(frameToText(tileFrame(orange!))).toMatch(/#2/);
    expect(frameToText(tileFrame({ ...OPENING, apples: [] }, { ghost: GAME }))).toContain(
      '░░◄   ○',
    );
  });
});

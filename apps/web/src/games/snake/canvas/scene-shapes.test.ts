import { FRUIT, stillScene } from '@sprout-arcade/play/snake';
import { createAutopilot, Direction } from '@sprout-arcade/snake-core';
import {
  gardenSetup,
  playMove,
  plannerGhost,
  startRound,
  type Round,
} from '@sprout-arcade/snake-core/ways';
import { describe, expect, it } from 'vitest';
import { longBodyMarks } from './long-body.js';
import type { Mark } from './painter.js';
import { sceneMarks } from './scene-shapes.js';
import { pointsAlong } from './snake-shapes.js';
import { spineOf } from './spine.js';
import { trackOf } from './track.js';

const OPENING = startRound({
  way: 'standard',
  board: { cols: 5, rows: 2 },
  edges: 'wrap',
  seed: 1,
});

const spansOf = (marks: Mark[]) =>
  marks.flatMap((mark) => {
    if (mark.type !== 'line') return [];
    const [from, to] = [mark.points[0]!, mark.points.at(-1)!];
    return [Math.hypot(from.x - to.x, from.y - to.y)];
  });

describe('a scene in shapes', () => {
  it.each([
    [0, 1],
    [12, 0.2],
    [15, 1],
    [18, 0.8],
    [30, undefined],
  ])('rings an apple of age %i by %s', (lifeTime, sweep) => {
    const round = { ...OPENING, apples: [{ x: 4, y: 0, lifeTime }] };
    const ring = sceneMarks(stillScene(round), 'light').findLast((mark) => mark.type === 'arc');
    expect(ring?.sweep).toEqual(sweep && expect.closeTo(sweep));
  });

  it('shows a head that is crossing an edge on both sides, and no line across the lawn', () => {
    const body = [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ] as const;
    const snakes = [{ ...OPENING.snakes[0], body, colours: ['red'] }] as const;
    const previous: Round = { ...OPENING, snakes, apples: [{ x: 2, y: 1, lifeTime: 0 }] };
    const marks = sceneMarks(
      { round: playMove(previous, [Direction.LEFT]), previous, progress: 0.5 },
      'light',
    );
    const heads = marks.flatMap((mark) =>
      mark.type === 'stamp' && mark.size > 1 ? [mark.centre] : [],
    );
    expect(heads.filter(({ y }) => y === 0.5).map(({ x }) => x)).toEqual([5, 0]);
    expect(Math.max(...spansOf(marks))).toBeCloseTo(1);
  });

  it('keeps each piece of a snake in a portal on the cells where it lies', () => {
    const ghost = plannerGhost(gardenSetup('islands'))!;
    const rounds = Array.from({ length: ghost.at(Infinity).steps }, (_, move) => ghost.at(move));
    const split = rounds.filter((round) => trackOf(stillScene(round), 0).pieces.length > 1);
    expect(split.length).toBeGreaterThan(0);
    for (const round of split) {
      const { pieces } = trackOf(stillScene(round), 0);
      const cells = round.snakes[0].body.map((_, at) => {
        const { x, y } = pieces.find(({ near, far }) => near <= at && at <= far)!.spine(at);
        return { x: Math.floor(x), y: Math.floor(y) };
      });
      expect(cells).toEqual(round.snakes[0].body);
    }
  });

  it('stamps the middle of a long body, with a scale only where its colour changes', () => {
    const track = Array.from({ length: 31 }, (_, x) => ({ x, y: 0 }));
    const colours = Array.from({ length: 29 }, (_, at) => (at < 20 ? FRUIT.orange : FRUIT.yellow));
    const marks = longBodyMarks(colours, spineOf(track, 30, 0.25), track, 0.25);
    const stamps = marks.filter((mark) => mark.type === 'stamp');
    expect(marks.length - stamps.length).toBe(2);
    expect(stamps.filter(({ size }) => size === 1)).toHaveLength(23);
    const scales = stamps.filter(({ size, centre }) => size > 1 && centre.x > 4 && centre.x < 25);
    expect(scales.map(({ centre, shapes }) => [centre.x, shapes()[0]!.colour])).toEqual([
      [20.375, FRUIT.orange],
    ]);
  });

  it('rounds a U-turn, though the ends of its middle segment are level', () => {
    const track = [
      { x: 0, y: 1 },
      { x: 0, y: 0 },
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ];
    expect(pointsAlong(spineOf(track, 4), 2, 1)).toContainEqual({ x: 1, y: 0.5 });
  });

  it('starts each move exactly where the last one ended, through turns and meals', () => {
    const board = { cols: 4, rows: 4 };
    const autopilot = createAutopilot('shortcut', board);
    let scene = stillScene(startRound({ way: 'standard', board, edges: 'walls', seed: 3 }));
    while (scene.round.status === 'playing') {
      const previous = scene.round;
      const [snake] = previous.snakes;
      const round = playMove(previous, [autopilot({ ...snake, apple: previous.apples[0]! })]);
      const [before, after] = [scene, { round, previous, progress: 0 }].map(
        (each) => trackOf(each, 0).pieces[0].spine,
      );
      for (let behind = 0; behind <= snake.body.length - 1; behind += 0.25) {
        expect(after!(behind)).toEqual(before!(behind));
      }
      scene = { round, previous, progress: 1 };
    }
    expect(scene.round.status).toBe('won');
  });
});

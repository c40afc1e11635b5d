import { describe, expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { openSnake, t } from '../../testing/snake.js';
import { scoreTables } from '../index.js';
import { withScore, type HighScore } from './high-scores.js';

const BEST: HighScore = {
  player: 'person',
  size: '16×15',
  edges: 'walls',
  day: null,
  speed: 5,
  score: 30,
  steps: 100,
};

/** Eats an apple, presses some keys, and then runs into the wall. */
function score(snake: ReturnType<typeof openSnake>, keys = '') {
  snake.press('x');
  snake.steerUntil(({ body }) => body.length === 2);
  snake.press(...Array.from(keys));
  snake.finish();
  return snake.state();
}

describe('a high score', () => {
  it.each([{ score: 31, steps: 900 }, { steps: 99 }])('falls to %j', (better) => {
    expect(withScore([BEST], { ...BEST, ...better })).toEqual([{ ...BEST, ...better }]);
  });

  it.each([{}, { score: 29, steps: 1 }, { speed: 8, score: 0 }])(
    'stands alone after %j',
    (worse) => {
      expect(withScore([BEST], { ...BEST, ...worse })).toEqual([BEST]);
    },
  );

  it.each<Partial<HighScore>>([
    { size: '6×6' },
    { speed: 8 },
    { edges: 'wrap' },
    { day: '2026-03-14' },
    { player: 'planner' },
  ])('is kept apart from that of %j', (other) => {
    expect(withScore([BEST], { ...BEST, ...other, score: 99 })).toHaveLength(2);
  });

  it.each([
    ['+++', 5],
    ['-', 3],
  ])('counts for the slowest speed played: after %s, %i', (keys, speed) => {
    expect(score(openSnake(), keys)).toMatchObject({ isRecord: true, scores: [{ speed }] });
  });

  it('set in each of two tabs is kept, and an autopilot’s has its own table', () => {
    const host = createTestHost();
    const [one, other] = [openSnake({ size: '6×6' }, host), openSnake({}, host)];
    other.press('c');
    score(one);
    other.finish();
    expect(scoreTables(openSnake({}, host).state(), t)).toMatchObject([
      {
        caption: 'Your games',
        rows: [['6×6 · Hedges', '5', expect.any(String), String(one.game().scoreboard.score)]],
      },
      {
        caption: 'Automatic games',
        rows: [
          ['6×6 · Hedges', 'Planner', expect.any(String), String(other.game().scoreboard.score)],
        ],
      },
    ]);
  });

  it('that storage refuses is reported, and still shown', () => {
    const host = createTestHost();
    const write = () => {
      throw new Error('full');
    };
    const snake = openSnake({}, { ...host, storage: { ...host.storage, write } });
    expect(score(snake).scores).toHaveLength(1);
    expect(host.problems).toEqual(
      ['snake-scores.json', 'snake-bests.json'].map((name) => ({ code: 'unsaved', name })),
    );
  });
});

describe('a record in an unfinished game', () => {
  function eatTwo() {
    const snake = openSnake();
    snake.send({ type: 'start', mode: 'manual' });
    snake.steerUntil(() => snake.state().meals.length === 2);
    return { ...snake, points: snake.game().scoreboard.score };
  }

  it.each<[string, (snake: ReturnType<typeof eatTwo>) => void]>([
    ['a pause', ({ send }) => send({ type: 'pause' })],
    ['a new game', ({ send }) => send({ type: 'start', mode: 'manual' })],
    ['going to the title', ({ send }) => send({ type: 'leave' })],
    ['leaving Sprouthon', ({ dispose }) => dispose()],
  ])('is stored by %s', (_, leave) => {
    const snake = eatTwo();
    leave(snake);
    expect(openSnake({}, snake.host).state().scores).toMatchObject([{ score: snake.points }]);
  });

  it('is still announced when the game ends after a pause', () => {
    const { send, finish, state } = eatTwo();
    send({ type: 'pause' });
    send({ type: 'resume' });
    finish();
    expect(state().isRecord).toBe(true);
  });
});

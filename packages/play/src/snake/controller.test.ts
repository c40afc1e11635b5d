import { createAutopilot, Direction, viewOf, type Game } from '@sprout-arcade/snake-core';
import { describe, expect, it } from 'vitest';
import { createTranslator } from '../messages.js';
import { createTestHost } from '../testing/host.js';
import { announcementOf, createSnakeController, snakeMessages } from './index.js';

const t = createTranslator(snakeMessages);
const TICK_MS = 200;

function setUp(keys: Iterable<string> = [], host = createTestHost()) {
  const controller = createSnakeController(host);
  const press = (...more: string[]) => more.forEach(controller.press);
  const game = () => controller.getState().game;
  const tick = (count = 1) => {
    for (let i = 0; i < count; i++) controller.advance(TICK_MS);
  };
  press(...keys);
  return {
    ...controller,
    host,
    press,
    game,
    tick,
    say: () => announcementOf(controller.getState(), t),
  };
}

/** A manual game, steered to length 3 and then to head right, clear of the walls. */
function lengthThreeHeadingRight() {
  const arrows = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
  const snake = setUp('x');
  const autopilot = createAutopilot('shortcut', snake.game().board);
  const isReady = ({ body, direction }: Game) =>
    body.length === 3 && direction === Direction.RIGHT && body[0].y > 0;
  while (!isReady(snake.game())) {
    snake.press(arrows[autopilot(viewOf(snake.game()))]!);
    snake.tick();
  }
  return snake;
}

describe('starting', () => {
  it('waits on the title screen', () => {
    const snake = setUp();
    snake.tick(5);
    expect(snake.getState()).toMatchObject({ phase: 'title', speed: 5, game: { steps: 0 } });
  });

  it.each([
    ['x', 'manual'],
    ['X', 'manual'],
    ['c', 'automatic'],
  ])('takes %s for %s play', (key, mode) => {
    expect(setUp(key).getState()).toMatchObject({ phase: 'playing', mode });
  });

  it('does not throw a running game away for a stray X or C', () => {
    const snake = setUp('x');
    snake.tick(2);
    snake.press('x', 'c');
    expect(snake.getState()).toMatchObject({ mode: 'manual', game: { steps: 2 } });
  });

  it('leaves other keys to the front end', () => {
    const { press } = createSnakeController(createTestHost());
    expect(['Tab', 'x', 'ArrowUp', 'F5'].map(press)).toEqual([false, true, true, false]);
  });
});

describe('steering', () => {
  it('makes both of two turns pressed within one tick, one a tick', () => {
    const snake = lengthThreeHeadingRight();
    const [{ x, y }] = snake.game().body;
    snake.press('ArrowUp', 'ArrowLeft');
    snake.tick();
    expect(snake.game().body[0]).toEqual({ x, y: y - 1 });
    snake.tick();
    expect(snake.game().body[0]).toEqual({ x: x - 1, y: y - 1 });
  });

  it('spends no tick on a held key or a reversal', () => {
    const snake = lengthThreeHeadingRight();
    snake.press('ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowUp');
    snake.tick();
    expect(snake.game().direction).toBe(Direction.UP);
  });

  it('keeps three turns at most', () => {
    const snake = setUp('xwdsa');
    snake.tick(4);
    expect(snake.game().direction).toBe(Direction.DOWN);
  });

  it('carries no turn into the next game', () => {
    const snake = setUp('xwpx');
    snake.tick();
    expect(snake.game().direction).toBe(Direction.LEFT);
  });
});

describe('time', () => {
  it.each([60, 144])('makes 50 moves in ten seconds on a %i Hz screen', (hertz) => {
    const snake = setUp('c');
    for (let frame = 0; frame < 10 * hertz; frame++) snake.advance(1000 / hertz);
    expect(snake.game().steps).toBe(50);
  });

  it('stands still while paused, and does not catch up', () => {
    const snake = setUp('x');
    snake.send({ type: 'pause' });
    snake.advance(10_000);
    expect(snake.say()).toBe('Paused');
    snake.press(' ');
    snake.tick();
    expect(snake.game().steps).toBe(1);
  });

  it('does not race after a stall', () => {
    const snake = setUp('x');
    snake.advance(10_000);
    expect(snake.game().steps).toBe(1);
  });

  it('keeps the speed between 1 and 500, and remembers it', () => {
    expect(setUp('-'.repeat(20)).getState().speed).toBe(1);
    const { host } = setUp('+'.repeat(20));
    expect(setUp([], host).getState().speed).toBe(500);
  });

  it('reports a stored speed that is not on offer, and plays at 5', () => {
    const host = createTestHost();
    host.storage.write('snake-settings.json', '{"version":1,"data":{"speed":0}}');
    expect(setUp([], host).getState().speed).toBe(5);
    expect(host.problems).toMatchObject([{ code: 'damaged' }]);
  });
});

describe('ending', () => {
  it('gives the score and the cause at Game Over, and offers a fresh game', () => {
    const snake = setUp('x');
    snake.tick(8);
    expect(snake.say()).toBe('Game Over – 0 points. You ran into the hedge.');
    snake.press('x');
    expect(snake.getState()).toMatchObject({ phase: 'playing', game: { steps: 0 } });
  });

  it('wins in automatic play, whatever arrows are pressed', () => {
    const snake = setUp(`c${'+'.repeat(9)}`);
    while (snake.getState().phase === 'playing') {
      snake.send({ type: 'turn', direction: Direction.UP });
      snake.tick();
    }
    expect(snake.say()).toMatch(/^You Win!.* \d+ points\. The whole lawn, in \d,\d{3} moves\.$/);
  });
});

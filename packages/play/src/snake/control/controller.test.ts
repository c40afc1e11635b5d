import { loadTranslator } from '@sprout-arcade/locales';
import { snakeMessages } from '@sprout-arcade/locales/snake';
import { Direction } from '@sprout-arcade/snake-core';
import { describe, expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { openSnake } from '../../testing/snake.js';
import { speedOf, statusOf } from '../index.js';

function setUp(keys: Iterable<string> = [], host = createTestHost()) {
  const snake = openSnake({}, host);
  snake.press(...keys);
  return snake;
}

/** A manual game, steered to length 3 and then to head right, clear of the walls. */
function lengthThreeHeadingRight() {
  const snake = setUp('x');
  snake.steerUntil(
    ({ body, direction }) => body.length === 3 && direction === Direction.RIGHT && body[0].y > 0,
  );
  return snake;
}

describe('starting', () => {
  it('waits on the title screen, with a walled lawn of 16×15 and 5 moves a second', () => {
    const snake = setUp();
    snake.tick(5);
    expect(snake.state().phase).toBe('title');
    expect(snake.game()).toMatchObject({ board: { cols: 16, rows: 15 }, edges: 'walls', steps: 0 });
    expect(speedOf(snake.state())).toBe(5);
  });

  it.each([
    ['x', 'person'],
    ['X', 'person'],
    ['c', 'planner'],
  ])('takes %s to let the %s play at once, for the apple on show', (key, player) => {
    const snake = setUp();
    const { apples } = snake.game();
    snake.press(key);
    expect(snake.state()).toMatchObject({ phase: 'playing', setup: { player }, round: { apples } });
  });

  it('counts down for a person who asks, but never for an autopilot', () => {
    const snake = setUp();
    snake.send({ type: 'start', mode: 'manual', countsDown: true });
    for (const count of ['3', '2', '1']) {
      expect([snake.say(), snake.game().steps]).toEqual([count, 0]);
      snake.tick(3);
    }
    snake.tick();
    expect(snake.game().steps).toBe(1);
    snake.send({ type: 'start', mode: 'automatic', countsDown: true });
    expect(snake.state().phase).toBe('playing');
  });

  it('does not throw a running game away for a stray X or C', () => {
    const snake = setUp('x');
    snake.tick(2);
    snake.press('x', 'c');
    expect(snake.state()).toMatchObject({ mode: 'manual', round: { steps: 2 } });
  });

  it('leaves other keys to the front end', () => {
    expect(['Tab', 'x', 'ArrowUp', 'F5'].map(setUp().takes)).toEqual([false, true, true, false]);
  });
});

describe('options', () => {
  it('show on the title screen at once, and are remembered', () => {
    const { game, host } = openSnake({ size: '10×10', edges: 'wrap' });
    const lawn = { board: { cols: 10, rows: 10 }, edges: 'wrap' };
    expect([game(), openSnake({}, host).game()]).toMatchObject([lawn, lawn]);
  });

  it('leave a game under way its lawn', () => {
    const snake = setUp('xpo');
    snake.send({ type: 'choose', changes: { size: '6×6' } });
    expect(snake.game().board.cols).toBe(16);
    snake.press('x');
    expect(snake.game().board.cols).toBe(6);
  });

  it('chosen in two tabs are both kept', () => {
    const host = createTestHost();
    const [one, other] = [openSnake({}, host), openSnake({}, host)];
    one.send({ type: 'choose', changes: { size: '6×6' } });
    other.send({ type: 'choose', changes: { daily: true } });
    expect(openSnake({}, host).state().settings).toMatchObject({ size: '6×6', daily: true });
  });

  it('chosen in another tab stay stored, and do not restart the game being watched here', () => {
    const host = createTestHost();
    const [one, other] = [openSnake({ autopilot: 'shortcut' }, host), openSnake({}, host)];
    one.press('c');
    one.tick(3);
    other.send({ type: 'choose', changes: { autopilot: 'cycle' } });
    one.press('+');
    expect(one.state()).toMatchObject({ setup: { player: 'shortcut' }, round: { steps: 3 } });
    expect(JSON.parse(host.storage.read('snake-settings.json')!)).toEqual({
      version: 1,
      data: { autopilot: 'cycle', automaticSpeed: 8 },
    });
  });

  it('give wrap-around edges to people only', () => {
    const snake = openSnake({ size: '6×6', edges: 'wrap' });
    snake.press('x');
    snake.tick(5);
    expect(snake.game()).toMatchObject({ status: 'playing', steps: 5 });
    snake.press('p', 'c');
    expect(snake.game().edges).toBe('walls');
  });

  it('seed a daily game by the local date on which it starts', () => {
    const snake = openSnake({ daily: true });
    const seedAt = (time: string) => {
      snake.host.clock.ms = new Date(time).getTime();
      snake.press('p', 'x');
      return snake.state().setup.seed;
    };
    const times = ['2026-03-14T00:01', '2026-03-14T23:59', '2026-03-15T00:01'];
    expect(times.map(seedAt)).toEqual([20260314, 20260314, 20260315]);
  });

  it.each([
    ['en', '16×15 · Hedges · Mar\u00A014,\u00A02026'],
    ['fr', '16×15 · Haies · 14\u00A0mars\u00A02026'],
    ['zh-Hant', '16×15 · 樹籬 · 2026年3月14日'],
  ] as const)('name a daily game by its date, as %s writes it', async (language, rules) => {
    const host = createTestHost();
    host.clock.ms = new Date('2026-03-14T00:01').getTime();
    const t = await loadTranslator(snakeMessages, language);
    expect(statusOf(openSnake({ daily: true }, host).state(), t).rules).toBe(rules);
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

  it('drops no turn, however many are pressed within one tick', () => {
    const snake = setUp('xwdsawds');
    const turns = Array.from({ length: 7 }, () => (snake.tick(), 'LURD'[snake.game().direction]));
    expect(turns.join('')).toBe('URDLURD');
  });

  it('carries no turn into the next game', () => {
    const snake = setUp('xwpx');
    snake.tick();
    expect(snake.game().direction).toBe(Direction.LEFT);
  });
});

describe('time', () => {
  it.each([60, 144])('makes 50 moves in ten seconds on a %i Hz screen', (hertz) => {
    const snake = openSnake({ edges: 'wrap' });
    snake.press('x');
    for (let frame = 0; frame < 10 * hertz; frame++) snake.advance(1000 / hertz);
    expect(snake.game().steps).toBe(50);
  });

  it('stands still while paused, counts down from 3, and does not catch up', () => {
    const snake = setUp('x');
    snake.send({ type: 'pause' });
    snake.advance(10_000);
    expect(snake.say()).toBe('Paused');
    snake.press(' ', 'ArrowUp');
    for (const count of ['3', '2', '1']) {
      expect([snake.say(), snake.game().steps]).toEqual([count, 0]);
      snake.tick(3);
    }
    snake.tick();
    expect(snake.game()).toMatchObject({ steps: 1, direction: Direction.UP });
    expect(snake.sounds).toEqual(['count', 'count', 'count']);
  });

  it('can be paused again in the countdown, which a stall does not swallow', () => {
    const snake = setUp('xpp');
    snake.advance(10_000);
    expect(snake.say()).toBe('2');
    snake.press('p', 'p');
    expect(snake.say()).toBe('3');
  });

  it('does not race after a stall', () => {
    const snake = setUp('x');
    snake.advance(10_000);
    expect(snake.game().steps).toBe(1);
  });

  it('keeps each mode’s speed between 1 and 500, and remembers them apart', () => {
    const { host } = setUp(`${'-'.repeat(20)}c${'+'.repeat(20)}`);
    expect(['x', 'c', 'cpx'].map((keys) => speedOf(setUp(keys, host).state()))).toEqual([
      1, 500, 1,
    ]);
  });

  it('reports a stored speed that is not on offer, and plays at 5', () => {
    const host = createTestHost();
    host.storage.write('snake-settings.json', '{"version":1,"data":{"manualSpeed":0}}');
    expect(speedOf(setUp([], host).state())).toBe(5);
    expect(host.problems).toMatchObject([{ code: 'damaged' }]);
  });
});

describe('ending', () => {
  it('gives the score and the cause at Game Over, and offers a fresh game', () => {
    const snake = setUp('x');
    snake.tick(8);
    expect(snake.say()).toBe('Game Over – 0 points. You ran into the hedge.');
    expect(['w', 'a', 's', 'd'].some(snake.takes)).toBe(false);
    snake.press('x');
    expect(snake.state()).toMatchObject({ phase: 'playing', round: { steps: 0 } });
  });

  it('sounds each apple by its colour, and then the crash', () => {
    const snake = lengthThreeHeadingRight();
    snake.finish();
    expect(snake.sounds.filter((sound) => sound !== 'aged')).toEqual([
      ...snake.game().colours,
      'crashed',
    ]);
  });
});

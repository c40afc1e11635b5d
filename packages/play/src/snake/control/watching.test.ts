import { AUTOPILOT_NAMES, createAutopilot, Direction, simulate } from '@sprout-arcade/snake-core';
import { readReplay } from '@sprout-arcade/snake-core/ways';
import { describe, expect, it } from 'vitest';
import { openSnake, t } from '../../testing/snake.js';
import { chartOf, overlayOf, problemText, screenOf } from '../index.js';

const STOPPED = { thread: { isTerminated: true } };

function watch(settings: Parameters<typeof openSnake>[0] = {}) {
  const snake = openSnake({ size: '6×6', ...settings });
  snake.press('c');
  return snake;
}

describe('an automatic game', () => {
  it.each(AUTOPILOT_NAMES)(
    'is the one that %s plays in a simulation, whatever is pressed',
    (autopilot) => {
      const snake = watch({ autopilot, automaticSpeed: 500 });
      snake.send({ type: 'turn', direction: Direction.UP });
      snake.finish();
      const { board } = snake.game();
      const { score, steps } = simulate(createAutopilot(autopilot, board), {
        board,
        seed: snake.state().setup.seed!,
      });
      expect(snake.say()).toBe(
        `You Win! – ${score} points. The whole lawn, in ${steps} moves. New high score!`,
      );
      expect(snake.sounds).toEqual(['won']);
      expect(snake.workers).toMatchObject([STOPPED]);
    },
  );

  it('waits for a late plan, heeds keys meanwhile, and does not lurch when it comes', () => {
    const snake = watch();
    snake.workers[0]!.isLate = true;
    snake.tick(10);
    snake.press('p');
    expect(snake.say()).toBe('Planner · Paused. Move 0.');
    snake.workers[0]!.isLate = false;
    snake.press('p');
    snake.tick();
    expect(snake.game().steps).toBe(1);
  });

  it('says so when its worker fails, and ignores one that it has stopped', () => {
    const snake = watch();
    snake.workers[0]!.crash('no memory');
    expect(snake.say()).toBe('The autopilot stopped');
    snake.press('c');
    snake.workers[0]!.crash('no memory');
    expect(snake.state().phase).toBe('playing');
  });

  it('says so when its worker fails with no plan owed', () => {
    const snake = watch({ size: '10×10', autopilot: 'shortcut' });
    snake.advance(0);
    snake.workers[0]!.crash('no memory');
    snake.finish();
    expect(snake.say()).toBe('The autopilot stopped');
    expect(snake.workers).toMatchObject([STOPPED]);
  });

  it('goes a single step at a time, with nothing over the lawn', () => {
    const snake = watch();
    snake.tick();
    snake.press('.', '.');
    snake.tick(5);
    expect(snake.state()).toMatchObject({ phase: 'paused', round: { steps: 3 } });
    expect(screenOf(snake.state(), t)).toBeNull();
  });

  it('starts again from the same seed for another autopilot, and leaves no worker behind', () => {
    const snake = watch();
    const { seed } = snake.state().setup;
    snake.tick(4);
    snake.press('1');
    expect(snake.state()).toMatchObject({ setup: { player: 'cycle', seed }, round: { steps: 0 } });
    snake.press('p', 'v');
    snake.dispose();
    expect(snake.workers).toMatchObject([STOPPED, STOPPED]);
  });

  it('shows the route that it then takes, and a cycle through every square', () => {
    const snake = watch();
    snake.tick(20);
    snake.press('y');
    const { route, cycle } = overlayOf(snake.state());
    expect(snake.game().apple).toMatchObject(route.at(-1)!);
    for (const cell of route) {
      expect(snake.game().body[0]).toEqual(cell);
      snake.tick();
    }
    expect(new Set(cycle.map(({ x, y }) => 6 * y + x)).size).toBe(36);
    expect(cycle.at(-1)).toEqual(cycle[0]);
    snake.press('r', 'y');
    expect(overlayOf(snake.state())).toEqual({ route: [], cycle: [] });
  });
});

describe('the chart', () => {
  it('has the moves spent on each apple so far, in the colour that it scored as', () => {
    expect(chartOf([15, 31, 61, 92, 200], 4)).toEqual({
      bars: [
        { moves: 15, colour: 'red' },
        { moves: 16, colour: 'orange' },
        { moves: 30, colour: 'orange' },
        { moves: 31, colour: 'yellow' },
      ],
      mean: 23,
      top: 31,
    });
  });

  it('keeps the latest bars where room is short, and the mean of all', () => {
    expect(chartOf([90, 93, 99], 3, 2)).toMatchObject({
      bars: [{ moves: 3 }, { moves: 6 }],
      mean: 33,
      top: 30,
    });
  });
});

describe('a replay', () => {
  function crashed() {
    const snake = openSnake({ size: '6×6' });
    snake.press('x');
    snake.steerUntil(({ body }) => body.length === 5);
    snake.finish();
    return snake;
  }

  it('saved in one place plays to the same end in another, and sets no high score', () => {
    const played = crashed();
    played.host.clock.ms = new Date('2026-03-14T09:26:53').getTime();
    played.press('k');
    expect(played.files).toMatchObject([{ name: 'sprouthon-2026-03-14-092653.json' }]);
    const { score } = played.game().scoreboard;
    expect(readReplay(played.files[0]!.text)).toMatchObject({ verdict: 'verified', score });

    const watched = openSnake();
    watched.openReplay(readReplay(played.files[0]!.text));
    watched.finish();
    expect(watched.game().snakes).toEqual(played.game().snakes);
    expect(watched.state().scores).toEqual([]);
  });

  it('is scrubbed in silence by move, apple and tenth, and starts over from its end', () => {
    const snake = crashed();
    const { meals, round: game } = snake.state();
    snake.sounds.length = 0;
    snake.press('v');
    const after = (key: string) => (snake.press(key), snake.game().steps);
    const keys = [
      'ArrowLeft',
      'ArrowRight',
      'Home',
      'ArrowDown',
      'ArrowDown',
      'ArrowUp',
      '5',
      'End',
      'ArrowRight',
      ' ',
    ];
    expect(keys.map(after)).toEqual([
      0,
      1,
      0,
      meals[0],
      meals[1],
      meals[0],
      game.steps >> 1,
      game.steps,
      game.steps,
      0,
    ]);
    expect(snake.state().phase).toBe('playing');
    expect(snake.sounds).toEqual([]);
  });

  it('leaves the paused game behind it as it was', () => {
    const snake = openSnake();
    snake.press('x');
    snake.tick(3);
    snake.press('p', 'v');
    snake.tick();
    snake.press('l', 'p');
    snake.tick(10);
    expect(snake.state()).toMatchObject({ mode: 'manual', phase: 'playing', round: { steps: 4 } });
  });

  it('gives way to a game that has heeded the options chosen meanwhile', () => {
    const titled = openSnake();
    const played = crashed();
    played.press('k');
    titled.openReplay(readReplay(played.files[0]!.text));
    titled.send({ type: 'choose', changes: { size: '10×10' } });
    titled.press('l');
    expect(titled.state()).toMatchObject({ phase: 'title', round: { board: { cols: 10 } } });

    const piloted = watch();
    piloted.tick(3);
    piloted.press('p', 'v');
    piloted.send({ type: 'choose', changes: { autopilot: 'cycle' } });
    piloted.press('l');
    expect(piloted.state()).toMatchObject({ phase: 'paused', setup: { player: 'cycle' } });
  });

  it('that is refused says why, and leaves the game alone', () => {
    const snake = crashed();
    snake.openReplay(readReplay('{"format":"sprouthon-replay","version":1}'));
    expect(problemText(snake.state().problem!, t)).toContain('“cols” is missing or wrong');
    expect(snake.state()).toMatchObject({ mode: 'manual', phase: 'over' });
  });
});

import { createTranslator } from '@sprout-arcade/locales';
import { snakeMessages } from '@sprout-arcade/locales/snake';
import { createAutopilot } from '@sprout-arcade/snake-core';
import {
  announcementOf,
  createPlanTask,
  createSnakeController,
  type SnakeSound,
  type SnakeState,
} from '../snake/index.js';
import { createTestHost } from './host.js';
import { createTestWorker } from './worker.js';

export const t = createTranslator(snakeMessages);

const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

function createTestPlanner() {
  return { ...createTestWorker(createPlanTask(), { isPaused: true }), isLate: false };
}

/** Sprouthon with workers that answer only when time passes, and not at all while `isLate`. */
export function openSnake(settings: Partial<SnakeState['settings']> = {}, host = createTestHost()) {
  const workers: ReturnType<typeof createTestPlanner>[] = [];
  const sounds: SnakeSound[] = [];
  const files: { name: string; text: string }[] = [];
  const controller = createSnakeController(host, {
    startPlanner() {
      const worker = createTestPlanner();
      workers.push(worker);
      return worker;
    },
    play: (sound) => void sounds.push(sound),
    save: (file) => void files.push(file),
  });
  if (Object.keys(settings).length > 0) controller.send({ type: 'choose', changes: settings });

  const state = controller.getState;
  /** The game as its first snake sees it. */
  const game = () => {
    const { round } = state();
    return { ...round, ...round.snakes[0], apple: round.apples[0]! };
  };
  const press = (...keys: string[]) => keys.forEach(controller.press);

  function advance(ms: number) {
    for (const { flush, isLate, thread } of workers) if (!isLate && !thread.isTerminated) flush();
    controller.advance(ms);
  }

  /** Lets the time of some moves pass, at 5 a second. */
  function tick(count = 1) {
    for (let i = 0; i < count; i++) advance(200);
  }

  /** Steers a new manual game by the arrows, as an autopilot would. */
  function steerUntil(isDone: (now: ReturnType<typeof game>) => boolean) {
    const autopilot = createAutopilot('shortcut', game().board);
    while (!isDone(game())) {
      press(ARROWS[autopilot(game())]!);
      tick();
    }
  }

  function finish() {
    while (state().phase !== 'over') tick();
  }

  const say = () => announcementOf(state(), t);
  return {
    ...controller,
    host,
    workers,
    sounds,
    files,
    state,
    game,
    press,
    advance,
    tick,
    steerUntil,
    finish,
    say,
    takes: controller.press,
  };
}

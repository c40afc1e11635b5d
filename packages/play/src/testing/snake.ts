import { createTranslator } from '@sprout-arcade/locales';
import { snakeMessages } from '@sprout-arcade/locales/snake';
import { createAutopilot, viewOf, type Game } from '@sprout-arcade/snake-core';
import {
  announcementOf,
  createPlanService,
  createSnakeController,
  type SnakeSound,
  type SnakeState,
} from '../snake/index.js';
import { createTestHost } from './host.js';

export const t = createTranslator(snakeMessages);

const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

/** Sprouthon with workers that answer only when time passes, and not at all while `isLate`. */
export function openSnake(settings: Partial<SnakeState['settings']> = {}, host = createTestHost()) {
  const workers: {
    orders: (() => void)[];
    isLate: boolean;
    isStopped: boolean;
    fail: () => void;
  }[] = [];
  const sounds: SnakeSound[] = [];
  const files: { name: string; text: string }[] = [];
  const controller = createSnakeController(host, {
    startPlanner({ onReply, onFailure }) {
      const serve = createPlanService(onReply);
      const worker = {
        orders: [] as (() => void)[],
        isLate: false,
        isStopped: false,
        fail: onFailure,
      };
      workers.push(worker);
      return {
        order: (order) => void worker.orders.push(() => serve(order)),
        stop: () => void (worker.isStopped = true),
      };
    },
    play: (sound) => void sounds.push(sound),
    save: (file) => void files.push(file),
  });
  if (Object.keys(settings).length > 0) controller.send({ type: 'choose', changes: settings });

  const state = controller.getState;
  const game = () => state().game;
  const press = (...keys: string[]) => keys.forEach(controller.press);

  function advance(ms: number) {
    for (const { orders, isLate, isStopped } of workers) {
      if (!isLate && !isStopped) for (const answer of orders.splice(0)) answer();
    }
    controller.advance(ms);
  }

  /** Lets the time of some moves pass, at 5 a second. */
  function tick(count = 1) {
    for (let i = 0; i < count; i++) advance(200);
  }

  /** Steers a new manual game by the arrows, as an autopilot would. */
  function steerUntil(isDone: (game: Game) => boolean) {
    const autopilot = createAutopilot('shortcut', game().board);
    while (!isDone(game())) {
      press(ARROWS[autopilot(viewOf(game()))]!);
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

import { workerData } from 'node:worker_threads';
import { serveTask } from '@sprout-arcade/play';
import { createSolver, type Solution } from '@sprout-arcade/wordle-core/solver';
import { parentPort } from '../../worker-thread.js';
import type { Job, Puzzle } from './pool.js';

const { lists, history, hard, withStrategy } = workerData as Puzzle;
const position = createSolver(lists).position(history, { hard });

serveTask(parentPort, ({ guesses, total }: Job) => {
  let best: Solution | undefined;
  for (const first of guesses) {
    best = position.beat(best?.total ?? total, { first, withStrategy }) ?? best;
  }
  return best;
});

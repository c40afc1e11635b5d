import { parentPort, workerData } from 'node:worker_threads';
import { createSolver, type Solution } from '@sprout-arcade/wordle-core/solver';
import type { Puzzle, Job } from './pool.js';

const { lists, history, hard, withStrategy } = workerData as Puzzle;
const position = createSolver(lists).position(history, { hard });

parentPort?.on('message', ({ guesses, total }: Job) => {
  let best: Solution | undefined;
  for (const first of guesses) {
    best = position.beat(best?.total ?? total, { first, withStrategy }) ?? best;
  }
  parentPort?.postMessage(best);
});

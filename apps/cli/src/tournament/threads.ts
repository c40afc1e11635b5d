import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { connectWorker, runTask, type TaskWorker } from '@sprout-arcade/play';
import { threadOf } from '../worker-thread.js';
import type { TournamentFlags } from './flags.js';

/** Where our own players think. The main thread must stay free to referee other people's. */
export interface Threads<Input, Result> {
  readonly run: (input: Input) => Promise<Result>;
  readonly stop: () => void;
}

/** How many of some tasks run at once. */
export function jobsFor({ jobs = availableParallelism() }: TournamentFlags, tasks: number): number {
  return Math.min(jobs, tasks);
}

/** Starts threads of `file`, which serves `task`, as they are needed. One job needs none. */
export function openThreads<Input, Result>(
  file: string,
  task: (input: Input) => Result | Promise<Result>,
  jobs: number,
): Threads<Input, Result> {
  const idle: TaskWorker<Input, Result>[] = [];
  const all: TaskWorker<Input, Result>[] = [];

  function start(): TaskWorker<Input, Result> {
    const worker = connectWorker<Input, Result>(
      threadOf(new Worker(new URL(file, import.meta.url))),
    );
    all.push(worker);
    return worker;
  }

  return {
    async run(input) {
      // The pause lets a closed pipe or a signal be noticed between tasks.
      if (jobs === 1) return setImmediate().then(() => task(input));
      const worker = idle.pop() ?? start();
      const result = await runTask(worker, input);
      idle.push(worker);
      return result;
    },
    stop() {
      for (const worker of all) worker.stop();
    },
  };
}

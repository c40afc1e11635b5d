import { setMaxListeners } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { connectWorker, runTask, type TaskWorker } from '@sprout-arcade/play';
import type { ScoredGuess, WordLists } from '@sprout-arcade/wordle-core';
import type { Progress, Solution } from '@sprout-arcade/wordle-core/solver';
import { threadOf } from '../../worker-thread.js';

/** All that a thread needs to set up the position. */
export interface Puzzle {
  readonly lists: WordLists;
  readonly history: readonly ScoredGuess[];
  readonly hard: boolean;
  readonly withStrategy: boolean;
}

/** Asks a thread for the best of some guesses, if it is below a total. */
export interface Job {
  readonly guesses: readonly string[];
  readonly total: number | null;
}

type SolveWorker = TaskWorker<Job, Solution | undefined>;

interface PoolOptions {
  /** The most promising first. */
  readonly candidates: readonly string[];
  /** The solution to beat. */
  readonly incumbent: Solution;
  readonly signal: AbortSignal | undefined;
  readonly onProgress: (progress: Progress) => void;
}

/** A thread's memory besides its feedback table. */
const BYTES_PER_THREAD = 150e6;

/** The first guesses take seconds each and the last less than a message does, so jobs grow. */
const CANDIDATES_PER_JOB_SIZE = 128;
const LARGEST_JOB = 32;

function startWorker(puzzle: Puzzle): SolveWorker {
  const url = new URL('solve-worker.js', import.meta.url);
  return connectWorker(threadOf(new Worker(url, { workerData: puzzle })));
}

/** One for each core, unless their tables would fill over half of the memory. */
function threadCount({ answers, guesses }: WordLists): number {
  const bytes = BYTES_PER_THREAD + 2 * answers.length * (answers.length + guesses.length);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 2 / bytes)));
}

/**
 * Tries every candidate, on every core. Jobs go out in order, and a tie goes to the earlier one, so
 * a finished proof gives the same guess however the threads are timed.
 */
export async function solveInPool(
  puzzle: Puzzle,
  { candidates, incumbent, signal, onProgress }: PoolOptions,
): Promise<Solution> {
  let best = { solution: incumbent, rank: -1 };
  let sent = 0;
  let tried = 0;

  async function keepBusy(worker: SolveWorker): Promise<void> {
    while (sent < candidates.length) {
      const rank = sent;
      const size = Math.min(1 + Math.floor(rank / CANDIDATES_PER_JOB_SIZE), LARGEST_JOB);
      const guesses = candidates.slice(rank, rank + size);
      sent += guesses.length;
      const solution = await runTask(worker, { guesses, total: best.solution.total }, { signal });
      const gain = (best.solution.total ?? Infinity) - (solution?.total ?? Infinity);
      if (solution && (gain > 0 || (gain === 0 && rank < best.rank))) best = { solution, rank };
      tried += guesses.length;
      onProgress({ done: tried / candidates.length, best: best.solution });
    }
  }

  const workers = Array.from({ length: signal?.aborted ? 0 : threadCount(puzzle.lists) }, () =>
    startWorker(puzzle),
  );
  try {
    if (signal) setMaxListeners(workers.length + 1, signal);
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    for (const worker of workers) worker.stop();
  }
  return { ...best.solution, exact: tried === candidates.length };
}

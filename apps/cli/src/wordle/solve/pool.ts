import { once, setMaxListeners } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { ScoredGuess, WordLists } from '@sprout-arcade/wordle-core';
import type { Progress, Solution } from '@sprout-arcade/wordle-core/solver';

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

interface Contest {
  /** The most promising first. */
  readonly candidates: readonly string[];
  /** The solution to beat. */
  readonly holder: Solution;
  readonly signal: AbortSignal | undefined;
  readonly onProgress: (progress: Progress) => void;
}

/** A thread's memory besides its feedback table. */
const BYTES_PER_THREAD = 150e6;
const LARGEST_JOB = 32;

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
  { candidates, holder, signal, onProgress }: Contest,
): Promise<Solution> {
  let best = { solution: holder, rank: -1 };
  let sent = 0;
  let tried = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (sent < candidates.length) {
      const rank = sent;
      // The first guesses take seconds each, and the last less than a message does.
      const guesses = candidates.slice(rank, rank + Math.min(1 + (rank >> 7), LARGEST_JOB));
      sent += guesses.length;
      worker.postMessage({ guesses, total: best.solution.total } satisfies Job);
      const [solution] = (await once(worker, 'message', { signal })) as [Solution | undefined];
      const gain = (best.solution.total ?? Infinity) - (solution?.total ?? Infinity);
      if (solution && (gain > 0 || (gain === 0 && rank < best.rank))) best = { solution, rank };
      tried += guesses.length;
      onProgress({ done: tried / candidates.length, best: best.solution });
    }
  }

  const workers = Array.from(
    { length: signal?.aborted ? 0 : threadCount(puzzle.lists) },
    () => new Worker(new URL('solve-worker.js', import.meta.url), { workerData: puzzle }),
  );
  try {
    if (signal) setMaxListeners(workers.length + 1, signal);
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return { ...best.solution, exact: tried === candidates.length };
}

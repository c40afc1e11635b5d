import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { connectWorker } from '@sprout-arcade/play';
import type { CoachRequest, CoachWorker, Findings } from '@sprout-arcade/play/wordle/coach';
import { GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import { ARCADE } from './arcade.js';

/** One guess of a review. */
export type Turn = NonNullable<Findings['review']>[number][number];

/** Milliseconds from before the worker starts. */
export type Times = readonly [wall: number, cpu: number];

/** `ready` is infinite if the review ended before it was. */
interface Timing {
  readonly first: Times;
  readonly ready: Times;
}

/** Times the review of a classic English game, to its first report and until every turn is ready. */
export async function timeReview(
  game: Pick<CoachRequest, 'words' | 'boards' | 'answers' | 'hard' | 'length'>,
  isReady: (turn: Turn) => boolean,
): Promise<Timing> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const thread = new Worker(join(dirname(ARCADE), 'coach-worker.js'));
  const worker: CoachWorker = connectWorker({
    send: (message) => thread.postMessage(message),
    listen: (onMessage) => void thread.on('message', onMessage),
    onError: (listener) => void thread.on('error', listener),
    terminate: () => void thread.terminate(),
  });
  const elapsed = (): Times => {
    const { user, system } = process.cpuUsage(usage);
    return [performance.now() - start, (user + system) / 1000];
  };
  const rules = { task: 'review', language: 'en', limit: GUESS_LIMIT, isClassic: true } as const;
  let first: Times | undefined;
  const timing = await new Promise<Timing>((resolve, reject) =>
    worker.request(
      { ...rules, ...game },
      {
        onProgress(progress) {
          first ??= elapsed();
          const turns = 'review' in progress ? progress.review?.flat() : undefined;
          if (turns?.every(isReady)) resolve({ first, ready: elapsed() });
        },
        onResult: () => resolve({ first: first ?? elapsed(), ready: [Infinity, Infinity] }),
        onError: reject,
      },
    ),
  );
  await thread.terminate();
  return timing;
}

import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { connectWorker } from '@sprout-arcade/play';
import type { CoachRequest, CoachWorker } from '@sprout-arcade/play/wordle/coach';
import {
  findIgnoredClue,
  GUESS_LIMIT,
  lettersOf,
  scoreGuess,
  type ScoredGuess,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import { loadWords, WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { ARCADE } from './arcade.js';
import { formatTable } from './table.js';

const GAMES = 3;

/** Six guesses with as few different letters as can be, which leave the most words to search. */
function playBadly({ guesses }: WordLists, answer: string, hard: boolean): ScoredGuess[] {
  const variety = (word: string): number => new Set(lettersOf(word)).size;
  const poor = [...guesses].sort((a, b) => variety(a) - variety(b));
  const history: ScoredGuess[] = [];
  for (const guess of poor) {
    if (hard && findIgnoredClue(guess, history)) continue;
    if (history.push({ guess, results: scoreGuess(guess, answer) }) === GUESS_LIMIT) break;
  }
  return history;
}

/** Wall and CPU ms from before the worker starts: to its first review, then to every figure. */
async function timeReview(request: CoachRequest): Promise<number[]> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const thread = new Worker(join(dirname(ARCADE), 'coach-worker.js'));
  const worker: CoachWorker = connectWorker({
    send: (message) => thread.postMessage(message),
    listen: (onMessage) => void thread.on('message', onMessage),
    onError: (listener) => void thread.on('error', listener),
    terminate: () => void thread.terminate(),
  });
  const elapsed = (): number[] => {
    const { user, system } = process.cpuUsage(usage);
    return [performance.now() - start, (user + system) / 1000];
  };
  let first: number[] | undefined;
  const times = await new Promise<number[]>((resolve, reject) =>
    worker.request(request, {
      onProgress(progress) {
        first ??= elapsed();
        const turns = 'review' in progress ? progress.review?.flat() : undefined;
        if (turns?.every(({ comparison }) => comparison)) resolve([...first, ...elapsed()]);
      },
      onResult: () => reject(new Error('The review ended with figures missing.')),
      onError: reject,
    }),
  );
  await thread.terminate();
  return times;
}

/** Times the review of badly played games, beside a worker that does nothing. */
export async function run(): Promise<void> {
  const start = performance.now();
  await once(new Worker('', { eval: true }), 'exit');
  const rows: (string | number)[][] = [['An empty worker', performance.now() - start]];
  for (const length of WORD_LENGTHS) {
    const words = await loadWords(length);
    for (const hard of [false, true]) {
      let slowest = [0, 0, 0, 0];
      for (let game = 0; game < GAMES; game++) {
        const answer =
          words.answers[Math.floor(((game + 0.5) / GAMES) * words.answers.length)] ?? '';
        const boards = [playBadly(words, answer, hard)];
        const rules = {
          length,
          language: 'en',
          hard,
          limit: GUESS_LIMIT,
          isClassic: true,
        } as const;
        const times = await timeReview({
          task: 'review',
          words,
          boards,
          answers: [answer],
          ...rules,
        });
        slowest = slowest.map((ms, column) => Math.max(ms, times[column] ?? NaN));
      }
      rows.push([`${length} letters${hard ? ', hard' : ''}`, ...slowest]);
    }
  }
  console.log(
    formatTable([`Slowest of ${GAMES}`, 'First ms', 'CPU ms', 'Every figure ms', 'CPU ms'], rows),
  );
}

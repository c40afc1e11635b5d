import { scoreGuess, type WordLists } from '@sprout-arcade/wordle-core';
import { createTestWorker } from '../../testing/worker.js';
import type { CoachPorts } from '../coach/control/session.js';
import { createCoachTask } from '../coach/control/task.js';

/** Seven words that differ in one letter, and one guess that tests four of them. */
export const TRAP = {
  answers: ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'],
  guesses: ['blimp', 'fuzzy'],
};

export const cluesFor = (answer: string, ...guesses: string[]) =>
  guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer) }));

/** Workers that do nothing until `work` runs them, on a clock that stands still. */
export function createTestCoach(words: WordLists) {
  const startWorker = () =>
    createTestWorker(
      createCoachTask(() => 0),
      { isPaused: true },
    );
  const workers: ReturnType<typeof startWorker>[] = [];
  const ports: CoachPorts = {
    loadWords: () => Promise.resolve(words),
    startCoach() {
      const worker = startWorker();
      workers.push(worker);
      return worker;
    },
  };
  async function work() {
    await Promise.resolve();
    workers.filter(({ thread }) => !thread.isTerminated).forEach(({ flush }) => flush());
  }
  return { ports, workers, work };
}

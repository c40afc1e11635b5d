import { scoreGuess, type WordLists } from '@sprout-arcade/wordle-core';
import { createTestHost } from '../../testing/host.js';
import { createTestWorker } from '../../testing/worker.js';
import { settled } from './player.js';
import type { CoachPorts } from '../coach/control/session.js';
import { createCoachTask } from '../coach/control/task.js';

/** Seven words that differ in one letter, and one guess that tests four of them. */
export const TRAP = {
  answers: ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'],
  guesses: ['blimp', 'fuzzy'],
};

export const cluesFor = (answer: string, ...guesses: string[]) =>
  guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer) }));

/** Lists as a lexicon, in which the further guesses are everyday words but unlikely answers. */
function lexiconOf({ answers, guesses, rules }: WordLists) {
  const words = [...answers, ...guesses];
  const weights = words.map((word) => (answers.includes(word) ? 1 : 0.001));
  return { words, weights, everyday: words.map(() => true), rules };
}

/** Workers that do nothing until `work` runs them, on a clock that stands still. */
export function createTestCoach(words: WordLists, host = createTestHost()) {
  const startWorker = () =>
    createTestWorker(
      createCoachTask(() => 0),
      { isPaused: true },
    );
  const workers: ReturnType<typeof startWorker>[] = [];
  const ports: CoachPorts = {
    loadWords: () => Promise.resolve(words),
    loadLexicon: () => Promise.resolve(lexiconOf(words)),
    host,
    startCoach() {
      const worker = startWorker();
      workers.push(worker);
      return worker;
    },
  };
  async function work() {
    await settled();
    workers.filter(({ thread }) => !thread.isTerminated).forEach(({ flush }) => flush());
  }
  return { ports, workers, work, host };
}

import { scoreGuess, type WordLists } from '@sprout-arcade/wordle-core';
import type { CoachPorts } from '../coach/consultation.js';
import { serveCoach } from '../coach/service.js';

/** Seven words that differ in one letter, and one guess that tests four of them. */
export const TRAP = {
  answers: ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'],
  guesses: ['blimp', 'fuzzy'],
};

export const cluesFor = (answer: string, ...guesses: string[]) =>
  guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer) }));

/** Workers that do nothing until `work` runs them, on a clock that stands still. */
export function createTestCoach(words: WordLists) {
  const workers: { run: () => void; fail: () => void; isStopped: boolean }[] = [];
  const ports: CoachPorts = {
    loadWords: () => Promise.resolve(words),
    startCoach({ onReply, onFailure: fail }) {
      const worker = { run: () => undefined as unknown, fail, isStopped: false };
      workers.push(worker);
      return {
        order: (order) => (worker.run = () => serveCoach(order, onReply, () => 0)),
        stop: () => (worker.isStopped = true),
      };
    },
  };
  async function work() {
    await Promise.resolve();
    workers.filter(({ isStopped }) => !isStopped).forEach(({ run }) => run());
  }
  return { ports, workers, work };
}

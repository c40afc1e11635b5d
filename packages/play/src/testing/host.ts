import { createMemoryStorage, type StorageProblem } from '../host.js';

/** A host with a clock that the test sets, seeds that count up, and a list of what was reported. */
export function createTestHost(storage = createMemoryStorage()) {
  const clock = { ms: 0 };
  const problems: StorageProblem[] = [];
  let seed = 0;
  return {
    storage,
    clock,
    problems,
    now: () => clock.ms,
    newSeed: () => ++seed,
    report: (problem: StorageProblem) => void problems.push(problem),
  };
}

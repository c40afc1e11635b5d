import { createSolver } from '@sprout-arcade/wordle-core/solver';
import { expect, it } from 'vitest';
import { describeSolution } from './report.js';

it('names its best guess when time runs out before a sure win is found', () => {
  const position = createSolver({ answers: ['batch', 'catch'], guesses: [] }).position([]);
  const solution = { guess: 'catch', total: null, exact: false };
  expect(describeSolution(position, solution, false)).toMatch(
    /Time ran out .*\nBest guess so far: CATCH\n$/,
  );
});

import {
  createWordleReferee,
  type Guesser,
  type WordleGame,
  type WordleRules,
} from '@sprout-arcade/grader/tournament';
import { writeFeedback } from '@sprout-arcade/wordle-core';
import { createSolver, storedOpener, type Strategy } from '@sprout-arcade/wordle-core/solver';
import { showProgress } from '../../output.js';
import { solve } from '../solve/solve.js';
import { classicOpener } from './classic-optimum.js';

/** The solver's strategy for some lists. */
export interface SolverPlan {
  /** Whether it is proved that no strategy that wins every game needs fewer guesses. */
  readonly isOptimal: boolean;
  /** Whether the search reached its end. It may have found that some game must be lost. */
  readonly isFinished: boolean;
  readonly play: (answers: readonly string[]) => Promise<WordleGame[]>;
}

/** Works the strategy out, from a stored opener if there is one, and otherwise within `seconds`. */
export async function planSolver(rules: WordleRules, seconds: number): Promise<SolverPlan> {
  const { lists, hard } = rules;
  const position = createSolver(lists).position([], { hard });
  const stored = storedOpener(lists, { hard }) ?? classicOpener(rules);
  // The solver's clock starts with the process.
  const timeLimit = seconds + performance.now() / 1000;
  const puzzle = { lists, history: [], hard, withStrategy: true };
  const { strategy, exact, total } = await solve(puzzle, position, {
    timeLimit,
    first: stored?.guess,
  });
  showProgress('');

  const guesser: Guesser = (history) =>
    history.reduce<Strategy | undefined>(
      (node, { results }) => node?.next?.[writeFeedback(results)],
      strategy,
    )?.guess;
  const referee = createWordleReferee(rules);
  return {
    isOptimal: exact && total !== null && (!stored || (stored.exact && stored.total === total)),
    isFinished: exact,
    play: (answers) => Promise.all(answers.map((answer) => referee(guesser, answer))),
  };
}

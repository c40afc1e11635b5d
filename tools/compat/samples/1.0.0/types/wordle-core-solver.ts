import type { ScoredGuess, WordLists } from '@sprout-arcade/wordle-core';
import type {
  Estimate,
  Position,
  Progress,
  Solution,
  SolveOptions,
  Solver,
  Strategy,
  createSolver,
  findClash,
  storedOpener,
} from '@sprout-arcade/wordle-core/solver';
import type { Builds, Reads } from '../support/shapes.js';

export type Types = [
  Reads<Estimate, { guess: string; total: number; wins: number }>,
  Reads<
    Position,
    {
      remaining: readonly string[];
      estimate: (options?: Pick<SolveOptions, 'first'>) => Estimate;
      solve: (options?: SolveOptions) => Solution;
      candidates: () => string[];
      beat: (
        total: number | null,
        options: { first: string; withStrategy?: boolean },
      ) => Solution | undefined;
    }
  >,
  Reads<Progress, { done: number; best: Solution }>,
  Reads<Solution, { guess: string; total: number | null; exact: boolean; strategy?: Strategy }>,
  Builds<
    SolveOptions,
    {
      first?: string;
      shouldStop?: () => boolean;
      onProgress?: (progress: Progress) => void;
      withStrategy?: boolean;
    }
  >,
  Reads<
    Solver,
    { position: (history?: readonly ScoredGuess[], mode?: { hard?: boolean }) => Position }
  >,
  Reads<Strategy, { guess: string; next?: Readonly<Record<string, Strategy>> }>,
];

export type Values = [
  Reads<typeof createSolver, (lists: WordLists) => Solver>,
  Reads<typeof findClash, (history: readonly ScoredGuess[]) => number[]>,
  Reads<
    typeof storedOpener,
    (lists: WordLists, options?: { hard?: boolean }) => Solution | undefined
  >,
];

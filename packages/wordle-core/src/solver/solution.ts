import type { Strategy } from './strategy.js';

/** A guess, and how well one can do by starting with it. */
export interface Solution {
  readonly guess: string;
  /**
   * Further guesses, summed over the remaining answers, of a strategy that finds every one in time.
   * It is null if none was found.
   */
  readonly total: number | null;
  /** Whether it is proved that no strategy does better or, for a null total, that none exists. */
  readonly exact: boolean;
  /** Present if it was asked for. */
  readonly strategy?: Strategy;
}

/** How a quick strategy does. It proves nothing, unless `wins` is all of the remaining answers. */
export interface Estimate {
  readonly guess: string;
  /** Further guesses, summed over the remaining answers. Lost games are counted to their end. */
  readonly total: number;
  /** How many of them it finds in time. */
  readonly wins: number;
}

/** How far a proof has come. */
export interface Progress {
  /** The share of its steps that are done, from 0 to 1. Early steps take longest. */
  readonly done: number;
  readonly best: Solution;
}

/** What to prove, and for how long. */
export interface SolveOptions {
  /** Fixes the next guess. */
  readonly first?: string;
  /**
   * Asked hundreds of times a second or more. Once it says yes, the best so far is returned. That is
   * at least as good as the estimate, unless answers times words are over 32 million.
   */
  readonly shouldStop?: () => boolean;
  readonly onProgress?: (progress: Progress) => void;
  readonly withStrategy?: boolean;
}

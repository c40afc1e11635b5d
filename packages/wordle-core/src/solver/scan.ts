import { collisionLimit, leastTotal } from './bounds.js';
import { GuessSets, type GuessSet } from './guess-sets.js';
import { findLegal } from './legal-guesses.js';
import type { Problem } from './memo.js';
import { Sieve, WIDEST_SIEVE } from './sieve.js';
import type { Splitter } from './splitter.js';
import type { Vocabulary } from './vocabulary.js';

/** A guess worth trying. */
export interface Candidate {
  readonly guess: number;
  /** Its total is at least this. */
  readonly least: number;
  /** Lower is more promising. `byPromise` sets it. */
  score: number;
}

/**
 * Looks through the legal guesses for those with few collisions.
 *
 * Invariant: a guess is left out only if it is illegal, or its collisions show that it cannot beat
 * the cutoff, or that it can do no better than one that was kept.
 */
export class Scanner {
  private readonly vocabulary: Vocabulary;
  private readonly splitter: Splitter;
  private readonly sets: GuessSets;
  private readonly sieve: Sieve;
  private readonly legal: GuessSet;

  constructor(vocabulary: Vocabulary, splitter: Splitter) {
    this.vocabulary = vocabulary;
    this.splitter = splitter;
    this.sets = new GuessSets(vocabulary);
    this.sieve = new Sieve(vocabulary, this.sets);
    this.legal = this.sets.all.slice();
  }

  /** Whether hard mode allows a guess. */
  isLegal(problem: Problem, guess: number): boolean {
    return ((this.legalGuesses(problem)[guess >> 5] ?? 0) & (1 << guess)) !== 0;
  }

  /** The remaining answers that might beat a cutoff. They are always legal. */
  answers({ answers, left }: Problem, cutoff: number): Candidate[] {
    const limit = collisionLimit(answers.length, left, cutoff, true);
    const found: Candidate[] = [];
    this.splitter.focus(answers);
    for (const guess of limit > 0 ? answers : []) {
      const collisions = this.splitter.collisions(guess, limit);
      const least = leastTotal(answers.length, collisions, true);
      if (collisions < limit) found.push({ guess, least, score: 0 });
    }
    return found;
  }

  /** The other guesses that might. With a `margin`, only those within it of the best so far. */
  others(problem: Problem, cutoff: number, margin = cutoff): Candidate[] {
    const { splitter } = this;
    const { answers, left } = problem;
    const found: Candidate[] = [];
    let limit = collisionLimit(answers.length, left, cutoff, false);
    if (limit <= 0) return found;

    const legal = this.legalGuesses(problem);
    for (const answer of answers) legal[answer >> 5] = (legal[answer >> 5] ?? 0) & ~(1 << answer);
    const guesses = limit > WIDEST_SIEVE ? legal : this.sieve.sift(answers, legal, limit);
    splitter.focus(answers);
    for (let block = 0; block < guesses.length; block++) {
      for (let bits = guesses[block] ?? 0; bits !== 0; bits &= bits - 1) {
        const guess = block * 32 + 31 - Math.clz32(bits & -bits);
        const collisions = splitter.collisions(guess, limit);
        if (collisions === limit) continue;
        found.push({ guess, least: leastTotal(answers.length, collisions, false), score: 0 });
        // With one collision or none the bound is exact, so only a guess with fewer can beat it.
        limit = collisions <= 1 ? collisions : Math.min(limit, collisions + margin);
        if (limit === 0) return found;
      }
    }
    return found;
  }

  private legalGuesses({ answers, demands }: Problem): GuessSet {
    findLegal(this.legal, this.sets, this.vocabulary.groups[answers[0] ?? 0] ?? [], demands);
    return this.legal;
  }
}

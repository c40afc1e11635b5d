import { collisionLimit, leastTotal, UNWINNABLE } from './bounds.js';
import { Ceilings } from './ceilings.js';
import type { FeedbackTable } from './feedback-table.js';
import { LegalGuesses } from './legal-guesses.js';
import type { Problem } from './memo.js';
import type { Splitter } from './splitter.js';
import type { Vocabulary } from './vocabulary.js';

/** A scan of fewer answers times guesses is done before the ceilings would be ready. */
const SMALLEST_FOR_CEILINGS = 1_200_000;
/** From six letters on, the kernel takes guesses one by one, which is about this much slower. */
const WIDE_COST = 10;
const SMALLEST_LANDMARK = 24;

/** A guess worth trying. */
export interface Candidate {
  readonly guess: number;
  /** Its total is at least this. */
  readonly least: number;
  /** Lower is more promising. `byPromise` sets it. */
  score: number;
}

const leastOf = (candidates: readonly Candidate[], cutoff: number): number =>
  candidates.reduce((best, { least }) => Math.min(best, least), cutoff);

/**
 * Looks through the legal guesses for those with few collisions.
 *
 * Invariant: a guess is left out only if it is illegal, or its collisions show that it cannot beat
 * the cutoff, or that it can do no better than one that was kept.
 */
export class Scanner {
  readonly ceilings: Ceilings;
  private readonly splitter: Splitter;
  private readonly cost: number;
  private readonly legal: LegalGuesses;

  constructor(vocabulary: Vocabulary, table: FeedbackTable, splitter: Splitter) {
    this.ceilings = new Ceilings(vocabulary, table);
    this.splitter = splitter;
    this.cost = table.cellBytes > 1 ? WIDE_COST : 1;
    this.legal = new LegalGuesses(vocabulary);
  }

  /** The remaining answers that might beat a cutoff. They are always legal. */
  answers({ answers, left }: Problem, cutoff: number): Candidate[] {
    const limit = collisionLimit(answers.length, left, cutoff, true);
    const found: Candidate[] = [];
    this.splitter.focus(answers);
    for (const guess of answers) {
      const collisions = this.splitter.collisions(guess, limit);
      const least = leastTotal(answers.length, collisions, true);
      if (collisions < limit) found.push({ guess, least, score: 0 });
    }
    return found;
  }

  /** The other guesses that might. With a `margin`, only those within it of the best so far. */
  others({ answers, left, demands }: Problem, cutoff: number, margin = cutoff): Candidate[] {
    const n = answers.length;
    const limit = collisionLimit(n, left, cutoff, false);
    const legal = this.legal.meeting(answers[0] ?? 0, demands);
    const isLong = n * legal.length * this.cost >= SMALLEST_FOR_CEILINGS && limit > 0;
    const guesses = isLong ? this.ceilings.keepAbove(n - limit, answers, legal) : legal;
    this.splitter.focus(answers);
    return this.splitter.scan(guesses, limit, margin).map(({ guess, collisions }) => ({
      guess,
      least: leastTotal(n, collisions, false),
      score: 0,
    }));
  }

  /** Raises a bound to the least that any guess's collisions allow, or at least to the cutoff. */
  raise(problem: Problem, cutoff: number): void {
    const { answers, left, demands } = problem;
    // A landmark must hold for every guess, and is the more use for being scanned past the cutoff.
    const isLandmark = answers.length >= SMALLEST_LANDMARK && demands === 0 && left > 2;
    const reach = isLandmark ? UNWINNABLE : cutoff;
    const own = leastOf(this.answers(problem, reach), reach);
    // An answer is spared a guess, so another word with as many collisions costs one more.
    const rival = own + Number(isLandmark);
    const other = leastOf(this.others(problem, rival, 0), rival);
    if (isLandmark) this.splitter.addLandmark(other - leastTotal(answers.length, 0, false));

    const least = Math.min(own, other);
    problem.total = Math.max(problem.total, least);
    problem.isScanned = least < reach;
  }
}

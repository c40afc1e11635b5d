import { collisionLimit, leastTotal, UNWINNABLE } from './bounds.js';
import { Ceilings } from './ceilings.js';
import type { FeedbackTable } from './feedback-table.js';
import { Landmarks } from './landmarks.js';
import { LegalGuesses } from './legal-guesses.js';
import type { Problem } from './memo.js';
import type { Splitter } from './splitter.js';
import type { Vocabulary } from './vocabulary.js';

/** A scan of fewer answers times guesses is done before the ceilings would be ready. */
const SMALLEST_FOR_CEILINGS = 120_000;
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
  readonly landmarks: Landmarks;
  readonly ceilings: Ceilings;
  private readonly splitter: Splitter;
  private readonly legal: LegalGuesses;

  constructor(vocabulary: Vocabulary, table: FeedbackTable, splitter: Splitter) {
    this.ceilings = new Ceilings(vocabulary, table);
    this.splitter = splitter;
    this.landmarks = new Landmarks(vocabulary.answerCount);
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
    const guesses = this.legal.meeting(answers[0] ?? 0, demands);
    const ceilings = n * guesses.length >= SMALLEST_FOR_CEILINGS ? this.ceilings : undefined;
    ceilings?.focus(answers);
    this.splitter.focus(answers);

    const found: Candidate[] = [];
    let limit = collisionLimit(n, left, cutoff, false);
    for (let index = 0; limit > 0; index++) {
      index = this.splitter.findUnder(limit, guesses, index, ceilings);
      if (index === guesses.length) break;
      const guess = guesses[index] ?? 0;
      if (guess <= (answers[n - 1] ?? 0) && answers.includes(guess)) continue;
      const collisions = this.splitter.collisions(guess, limit);
      found.push({ guess, least: leastTotal(n, collisions, false), score: 0 });
      // With one collision or none the bound is exact, so only a guess with fewer can beat it.
      limit = collisions <= 1 ? collisions : Math.min(limit, collisions + margin);
    }
    return found;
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
    if (isLandmark) this.landmarks.add(answers, other - leastTotal(answers.length, 0, false));

    const least = Math.min(own, other);
    problem.total = Math.max(problem.total, least);
    problem.isScanned = least < reach;
  }
}

import type { Bound } from './bounds.js';
import type { AnswerSet } from './vocabulary.js';

/** A set of answers at some point of a game, and what is known of its total. */
export interface Problem extends Bound {
  readonly answers: AnswerSet;
  /** How many guesses may still be made. */
  readonly left: number;
  /** Hard mode's demands, as places of the first answer. 0 allows every guess. */
  readonly demands: number;
  /** Whether `total` already allows for the fewest collisions of any guess. */
  isScanned: boolean;
}

/** Each record is these fields, then the answers, then −1. */
const Field = { NEXT: 0, KEY: 1, TOTAL: 2, GUESS: 3, IS_SCANNED: 4, ANSWERS: 5 } as const;

/** In 32-bit numbers: 64 MB. */
const CAPACITY = 2 ** 24;

const keyOf = ({ left, demands }: Problem): number => (demands << 3) | left;

/**
 * Bounds that have been proved, in a hash table with chains.
 *
 * Invariant: a record is found only by a problem with the very same answers, guesses left and
 * demands, since a proof cannot rest on a hash. When it is full it forgets everything, which costs
 * time but never changes a total.
 */
export class Memo {
  private readonly chains: Int32Array;
  private readonly capacity: number;
  private records = new Int32Array(0);
  /** 0 ends a chain, so no record starts there. */
  private used = 1;

  /** The capacity must be a power of two, with room for the largest set. */
  constructor(capacity = CAPACITY) {
    this.capacity = capacity;
    this.chains = new Int32Array(capacity / 64);
  }

  /** Gives a problem the bound that was saved for it, if any. */
  recall(problem: Problem): void {
    const { records } = this;
    const record = this.find(problem, this.chainOf(problem));
    if (record === 0) return;
    problem.total = records[record + Field.TOTAL] ?? 0;
    problem.guess = records[record + Field.GUESS] ?? 0;
    problem.isScanned = records[record + Field.IS_SCANNED] === 1;
  }

  /** Saves a problem's bound, in place of any earlier one. */
  save(problem: Problem): void {
    const chain = this.chainOf(problem);
    const record = this.find(problem, chain) || this.add(problem, chain);
    this.records[record + Field.TOTAL] = problem.total;
    this.records[record + Field.GUESS] = problem.guess;
    this.records[record + Field.IS_SCANNED] = Number(problem.isScanned);
  }

  private chainOf(problem: Problem): number {
    let hash = keyOf(problem);
    for (const answer of problem.answers)
      hash = Math.imul(hash ^ answer, 0x9e3779b1) ^ (hash >>> 15);
    return (hash ^ (hash >>> 16)) & (this.chains.length - 1);
  }

  private find(problem: Problem, chain: number): number {
    const { records } = this;
    const { answers } = problem;
    const key = keyOf(problem);
    let record = this.chains[chain] ?? 0;
    for (; record !== 0; record = records[record + Field.NEXT] ?? 0) {
      if (records[record + Field.KEY] !== key) continue;
      const start = record + Field.ANSWERS;
      let same = 0;
      while (same < answers.length && records[start + same] === answers[same]) same++;
      if (same === answers.length && records[start + same] === -1) break;
    }
    return record;
  }

  private makeRoom(length: number): void {
    if (this.used + length > this.capacity) {
      this.chains.fill(0);
      this.used = 1;
    }
    if (this.used + length <= this.records.length) return;
    const grown = new Int32Array(Math.min(4 * (this.used + length), this.capacity));
    grown.set(this.records);
    this.records = grown;
  }

  private add(problem: Problem, chain: number): number {
    const length = Field.ANSWERS + problem.answers.length + 1;
    this.makeRoom(length);
    const { records, chains } = this;
    const record = this.used;
    this.used += length;
    records[record + Field.NEXT] = chains[chain] ?? 0;
    records[record + Field.KEY] = keyOf(problem);
    records.set(problem.answers, record + Field.ANSWERS);
    records[this.used - 1] = -1;
    chains[chain] = record;
    return record;
  }
}

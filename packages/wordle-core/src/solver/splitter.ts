import type { Ceilings } from './ceilings.js';
import type { FeedbackTable } from './feedback-table.js';
import type { AnswerSet } from './vocabulary.js';

const LAST_STAMP = 2 ** 30;

/** Stamps a feedback. Gives 1 if it is the first of its class, and otherwise 0. */
function see(stamps: Int32Array, feedback: number, stamp: number): number {
  const isFirst = ((stamps[feedback] ?? 0) - stamp) >>> 31;
  stamps[feedback] = stamp;
  return isFirst;
}

/**
 * Splits a set of answers into classes, one for each feedback to a guess. A guess that makes k
 * classes of n answers has n − k collisions. Most of the solver's time is spent here.
 *
 * Invariant: each pass takes a new stamp, higher than all in `stamps`, so nothing is ever cleared:
 * a feedback has been seen in this pass exactly when it bears the stamp.
 */
export class Splitter {
  private readonly table: FeedbackTable;
  private readonly stamps: Int32Array;
  /** By feedback. It has a meaning only where the stamp is current. */
  private readonly tallies: Int32Array;
  /** Where the table has each answer of the set in focus. Repeats pad it to a multiple of 4. */
  private readonly rows: Int32Array;
  private size = 0;
  private stamp = 0;

  constructor(table: FeedbackTable) {
    this.table = table;
    this.stamps = new Int32Array(table.feedbackCount);
    this.tallies = new Int32Array(table.feedbackCount);
    this.rows = new Int32Array(table.rowStarts.length + 3);
  }

  /** Chooses the set that `collisions` and `squares` measure. */
  focus(answers: AnswerSet): void {
    const { rows, table } = this;
    this.size = answers.length;
    for (let index = 0; index < answers.length + 3; index++) {
      rows[index] = table.rowStarts[answers[index < answers.length ? index : 0] ?? 0] ?? 0;
    }
  }

  /** A guess's collisions, or `limit` as soon as they reach it. */
  collisions(guess: number, limit: number): number {
    const { stamps, rows, size } = this;
    const { cells } = this.table;
    const stamp = this.nextStamp();
    let classes = 0;
    // Four at a time and without branches, which is twice as fast: no load waits for a store.
    for (let index = 0; index < size; index += 4) {
      if (index - classes >= limit) return limit;
      const a = cells[((rows[index] ?? 0) + guess) | 0] ?? 0;
      const b = cells[((rows[index + 1] ?? 0) + guess) | 0] ?? 0;
      const c = cells[((rows[index + 2] ?? 0) + guess) | 0] ?? 0;
      const d = cells[((rows[index + 3] ?? 0) + guess) | 0] ?? 0;
      classes +=
        see(stamps, a, stamp) +
        see(stamps, b, stamp) +
        see(stamps, c, stamp) +
        see(stamps, d, stamp);
    }
    return Math.min(size - classes, limit);
  }

  /** The next index, from `start`, of a guess with under `limit` collisions, or else the length. */
  findUnder(limit: number, guesses: Int32Array, start: number, ceilings?: Ceilings): number {
    let index = start;
    for (; index < guesses.length; index++) {
      const guess = guesses[index] ?? 0;
      if (ceilings && this.size - ceilings.mostClasses(guess) >= limit) continue;
      if (this.collisions(guess, limit) < limit) break;
    }
    return index;
  }

  /** The sum of the squared sizes of a guess's classes. */
  squares(guess: number): number {
    const { stamps, tallies, rows, size } = this;
    const { cells } = this.table;
    const stamp = this.nextStamp();
    let pairs = 0;
    for (let index = 0; index < size; index++) {
      const feedback = cells[(rows[index] ?? 0) + guess] ?? 0;
      const earlier = (tallies[feedback] ?? 0) & ((stamp - 1 - (stamps[feedback] ?? 0)) >> 31);
      pairs += earlier;
      tallies[feedback] = earlier + 1;
      stamps[feedback] = stamp;
    }
    return size + 2 * pairs;
  }

  /** The classes that are left after a guess, which is in none of them. */
  classes(answers: AnswerSet, guess: number): AnswerSet[] {
    const { stamps, tallies, table } = this;
    const stamp = this.nextStamp();
    const classes: number[][] = [];
    for (const answer of answers) {
      if (answer === guess) continue;
      const feedback = table.feedback(guess, answer);
      if (stamps[feedback] === stamp) {
        classes[tallies[feedback] ?? 0]?.push(answer);
      } else {
        stamps[feedback] = stamp;
        tallies[feedback] = classes.push([answer]) - 1;
      }
    }
    return classes;
  }

  private nextStamp(): number {
    if (this.stamp === LAST_STAMP) {
      this.stamps.fill(0);
      this.stamp = 0;
    }
    return ++this.stamp;
  }
}

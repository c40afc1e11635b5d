import type { FeedbackTable } from './feedback-table.js';
import type { Kernel } from './kernel.js';
import type { AnswerSet } from './vocabulary.js';

/** A guess, and its collisions on the set in focus. */
export interface Measured {
  readonly guess: number;
  readonly collisions: number;
}

/**
 * Splits a set of answers into classes, one for each feedback to a guess. A guess that makes k
 * classes of n answers has n − k collisions. Most of the solver's time is spent in these calls,
 * which the kernel answers.
 */
export class Splitter {
  private readonly table: FeedbackTable;
  private readonly kernel: Kernel;
  /** By feedback, 1 more than its class's index. All are 0 between calls. */
  private readonly places: Int32Array;
  private focused: AnswerSet = [];

  constructor(table: FeedbackTable) {
    this.table = table;
    this.kernel = table.kernel;
    this.places = new Int32Array(table.feedbackCount);
  }

  /** Chooses the set that all but `classes` are about. The table must include its answers. */
  focus(answers: AnswerSet): void {
    if (answers === this.focused) return;
    const { numbers, members, loops } = this.kernel;
    numbers.set(answers, members);
    loops.focus(answers.length);
    this.focused = answers;
  }

  /** A guess's collisions, or `limit` as soon as they reach it. */
  collisions(guess: number, limit: number): number {
    return this.kernel.loops.collisions(guess, limit);
  }

  /** The sum of the squared sizes of a guess's classes. */
  squares(guess: number): number {
    return this.kernel.loops.squares(guess);
  }

  /**
   * Of some guesses in rising order, those outside the set that have under `limit` collisions. Each
   * lowers the limit for the rest to `margin` above its own, or to its own if that is 1 or 0.
   */
  scan(guesses: Int32Array, limit: number, margin: number): Measured[] {
    const { numbers, loops, found } = this.kernel;
    numbers.set(guesses, this.kernel.guesses);
    const end = found + 2 * loops.scan(guesses.length, limit, margin);
    const measured: Measured[] = [];
    for (let at = found; at < end; at += 2) {
      measured.push({ guess: numbers[at] ?? 0, collisions: numbers[at + 1] ?? 0 });
    }
    return measured;
  }

  /** No strategy that starts with a guess has a lower total. It stops once it reaches the cutoff. */
  guessBound(guess: number, cutoff: number): number {
    return this.kernel.loops.guessBound(guess, cutoff);
  }

  /** Records the fewest collisions that any guess at all has on the set, to bound sets like it. */
  addLandmark(collisions: number): void {
    this.kernel.loops.addLandmark(collisions);
  }

  /** By the landmarks, every guess has at least this many collisions. It stops at `enough`. */
  landmarkBound(enough: number): number {
    return this.kernel.loops.landmarkBound(enough);
  }

  /** The classes that are left after a guess, which is in none of them. */
  classes(answers: AnswerSet, guess: number): AnswerSet[] {
    const { places, table } = this;
    const classes: number[][] = [];
    for (const answer of answers) {
      if (answer === guess) continue;
      const feedback = table.feedback(guess, answer);
      const place = places[feedback] ?? 0;
      if (place === 0) places[feedback] = classes.push([answer]);
      else classes[place - 1]?.push(answer);
    }
    for (const members of classes) places[table.feedback(guess, members[0] ?? 0)] = 0;
    return classes;
  }
}

import type { AnswerSet } from './vocabulary.js';

/** Only the latest are kept: the sets met next are most like them. */
const CAPACITY = 1024;

interface Landmark {
  /** By answer, 1 if it is not in the set. */
  readonly lacks: Uint8Array;
  readonly size: number;
  readonly mostClasses: number;
}

/**
 * Sets that have been scanned in full, kept to bound the many sets that are much like them.
 *
 * Invariant: no guess makes more than `mostClasses` classes of a landmark. One more answer adds at
 * most one class, so none makes more classes of any set than that, plus one for each of the set's
 * answers that the landmark lacks.
 */
export class Landmarks {
  private readonly marks: Landmark[] = [];
  private readonly answerCount: number;

  constructor(answerCount: number) {
    this.answerCount = answerCount;
  }

  /** Records the fewest collisions that any guess at all has on a set. */
  add(answers: AnswerSet, collisions: number): void {
    const lacks = new Uint8Array(this.answerCount).fill(1);
    for (const answer of answers) lacks[answer] = 0;
    this.marks.push({ lacks, size: answers.length, mostClasses: answers.length - collisions });
    if (this.marks.length > CAPACITY) this.marks.shift();
  }

  /** Every guess has at least this many collisions. The search ends once that is `enough`. */
  leastCollisions(answers: AnswerSet, enough: number): number {
    const { marks } = this;
    const n = answers.length;
    let best = 0;
    for (let index = marks.length - 1; index >= 0 && best < enough; index--) {
      const mark = marks[index];
      if (!mark || mark.size - mark.mostClasses <= best) continue;
      const { lacks } = mark;
      let collisions = n - mark.mostClasses;
      for (let member = 0; member < n && collisions > best; member++) {
        collisions -= lacks[answers[member] ?? 0] ?? 0;
      }
      if (collisions > best) best = collisions;
    }
    return best;
  }
}

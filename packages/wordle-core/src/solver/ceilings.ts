import type { FeedbackTable } from './feedback-table.js';
import {
  countBits,
  placesOf,
  type AnswerSet,
  type Holders,
  type Vocabulary,
} from './vocabulary.js';

/** A ceiling this low is not worth sharpening. */
const FEW_CLASSES = 27;

/** The letters that are not at the same places in every answer, and so may tell some apart. */
function tellingLetters({ groups }: Vocabulary, answers: AnswerSet): Set<number> {
  const telling = new Set<number>();
  const first = groups[answers[0] ?? 0] ?? [];
  for (const answer of answers) {
    const own = groups[answer] ?? [];
    for (const { letter, places } of own)
      if (placesOf(first, letter) !== places) telling.add(letter);
    for (const { letter } of first) if (placesOf(own, letter) === 0) telling.add(letter);
  }
  return telling;
}

function markIdle(idle: Uint8Array, { words, places }: Holders): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? 0;
    idle[word] = (idle[word] ?? 0) | (places[index] ?? 0);
  }
}

/**
 * The most classes that a guess can make of a set, known without splitting it.
 *
 * Invariant: a letter that every answer of the set lacks, or has at the same places, is idle: it is
 * coloured alike for all. So the guess makes at most three classes for each of its other places,
 * and no more than those places make of the whole list.
 */
export class Ceilings {
  private readonly vocabulary: Vocabulary;
  private readonly table: FeedbackTable;
  /** By guess, the places whose letters are idle in the set in focus. */
  private readonly idle: Uint8Array;
  /** By idle places, 3 to the power of the other places. */
  private readonly powers: Uint16Array;
  /** By guess and idle places, the classes of the whole list. 0 is not yet counted. */
  private counts = new Uint16Array(0);
  private readonly kept: Int32Array;

  constructor(vocabulary: Vocabulary, table: FeedbackTable) {
    const { words, wordLength } = vocabulary;
    this.vocabulary = vocabulary;
    this.table = table;
    this.idle = new Uint8Array(words.length);
    this.kept = new Int32Array(words.length);
    this.powers = new Uint16Array(1 << wordLength).map(
      (_, idle) => 3 ** (wordLength - countBits(idle)),
    );
  }

  /** Starts to count on the whole list, which the table must include. It pays over many openers. */
  sharpen(): void {
    this.counts = new Uint16Array(this.idle.length * this.powers.length);
  }

  /** Chooses the set that `mostClasses` is about. */
  focus(answers: AnswerSet): void {
    const telling = tellingLetters(this.vocabulary, answers);
    this.idle.fill(0);
    this.vocabulary.holders.forEach((holders, letter) => {
      if (!telling.has(letter)) markIdle(this.idle, holders);
    });
  }

  mostClasses(guess: number): number {
    const idle = this.idle[guess] ?? 0;
    if (this.counts.length === 0) return this.powers[idle] ?? 0;
    return (this.counts[idle * this.idle.length + guess] ||= this.count(guess, idle));
  }

  /** The guesses that may make more than so many classes of a set. The next call overwrites them. */
  keepAbove(classes: number, answers: AnswerSet, guesses: Int32Array): Int32Array {
    const { kept } = this;
    this.focus(answers);
    let count = 0;
    for (const guess of guesses) {
      kept[count] = guess;
      // The sign of a difference takes no branch, which here would often be mispredicted.
      count += (classes - this.mostClasses(guess)) >>> 31;
    }
    return kept.subarray(0, count);
  }

  private count(guess: number, idle: number): number {
    const { table } = this;
    const power = this.powers[idle] ?? 0;
    if (power <= FEW_CLASSES) return power;
    const seen = new Uint8Array(table.feedbackCount);
    for (let answer = 0; answer < this.vocabulary.answerCount; answer++) {
      seen[table.feedback(guess, answer)] = 1;
    }
    // Folds each idle place's yellows and greens into its greys.
    for (let place = 1, digit = 1; place <= idle; place <<= 1, digit *= 3) {
      if ((idle & place) === 0) continue;
      for (let feedback = 0; feedback < seen.length; feedback++) {
        if (seen[feedback] === 0) continue;
        seen[feedback] = 0;
        seen[feedback - (Math.floor(feedback / digit) % 3) * digit] = 1;
      }
    }
    return seen.reduce((sum, isSeen) => sum + isSeen, 0);
  }
}

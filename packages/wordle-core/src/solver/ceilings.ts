import type { FeedbackTable } from './feedback-table.js';
import { countBits, type AnswerSet, type Vocabulary } from './vocabulary.js';

/** With no more telling places than this, counting classes would improve little on 3 a place. */
const FEW_PLACES = 3;

/**
 * The most classes that a guess can make, known without a look at the set. The table must include
 * every answer. The counts take as long as a few openers, and then spare most of each large scan.
 *
 * Invariant: a letter that no answer of a set holds tells nothing, so the guess makes no more
 * classes of the set than its other letters make of the whole list.
 */
export class Ceilings {
  private readonly vocabulary: Vocabulary;
  private readonly table: FeedbackTable;
  /** By guess, the places whose letters are in no answer of the set in focus. */
  private readonly idle: Uint8Array;
  /** By idle places, then by guess. 0 is not yet counted. */
  private readonly counts: Uint16Array[];

  constructor(vocabulary: Vocabulary, table: FeedbackTable) {
    const { words, wordLength } = vocabulary;
    this.vocabulary = vocabulary;
    this.table = table;
    this.idle = new Uint8Array(words.length);
    this.counts = Array.from({ length: 1 << wordLength }, (_, idle) => {
      const telling = wordLength - countBits(idle);
      const counts = new Uint16Array(words.length);
      return telling > FEW_PLACES ? counts : counts.fill(3 ** telling);
    });
  }

  /** Chooses the set that `mostClasses` is about. */
  focus(answers: AnswerSet): void {
    const { idle, vocabulary } = this;
    const held = new Set<number>();
    for (const answer of answers) {
      for (const { letter } of vocabulary.groups[answer] ?? []) held.add(letter);
    }
    idle.fill(0);
    for (const [letter, { words, places }] of vocabulary.holders) {
      if (held.has(letter)) continue;
      for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? 0;
        idle[word] = (idle[word] ?? 0) | (places[index] ?? 0);
      }
    }
  }

  mostClasses(guess: number): number {
    const idle = this.idle[guess] ?? 0;
    const counts = this.counts[idle];
    return counts ? (counts[guess] ||= this.count(guess, idle)) : Infinity;
  }

  private count(guess: number, idle: number): number {
    const { table } = this;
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

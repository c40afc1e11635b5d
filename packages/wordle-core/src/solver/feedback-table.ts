import { shareOf } from './feedback.js';
import { Kernel } from './kernel.js';
import type { AnswerSet, Group, Vocabulary } from './vocabulary.js';

/** Rows are filled about this many bytes at a time, between which a search may be stopped. */
const BATCH_BYTES = 2 ** 25;

/** Some answers, by each letter and places that any of them has. */
function byGroup({ groups }: Vocabulary, answers: AnswerSet): [Group, number[]][] {
  const found = new Map<number, [Group, number[]]>();
  for (const answer of answers) {
    for (const group of groups[answer] ?? []) {
      const key = (group.letter << 8) | group.places;
      const entry = found.get(key);
      if (entry) entry[1].push(answer);
      else found.set(key, [group, [answer]]);
    }
  }
  return [...found.values()];
}

/**
 * The feedback of every guess against the answers that have been in play.
 *
 * Invariant: once `include` has seen an answer, `cells[answer * rowLength + guess]` is that pair's
 * feedback. A row is the sum of one row of shares for each of the answer's letters.
 */
export class FeedbackTable {
  /** Every feedback is below this. */
  readonly feedbackCount: number;
  readonly cellBytes: 1 | 2;
  /** The table lies in its memory. */
  readonly kernel: Kernel;
  private readonly cells: Uint8Array | Uint16Array;
  private readonly isIncluded: Uint8Array;
  private readonly vocabulary: Vocabulary;
  private readonly poll: () => void;
  private readonly rowLength: number;
  /** By a letter's places in the answer, then in the guess. */
  private readonly shares: (Uint16Array | undefined)[] = [];

  /** `poll` is called during long work, which it may end by throwing. */
  constructor(vocabulary: Vocabulary, poll: () => void) {
    const { words, wordLength, answerCount } = vocabulary;
    this.vocabulary = vocabulary;
    this.poll = poll;
    // An odd number of cache lines, so that one guess's cells do not all compete for one line.
    this.rowLength = (Math.ceil(words.length / 64) | 1) * 64;
    this.feedbackCount = 3 ** wordLength;
    this.cellBytes = this.feedbackCount <= 256 ? 1 : 2;
    this.isIncluded = new Uint8Array(answerCount);
    this.kernel = new Kernel(vocabulary, this.rowLength * this.cellBytes, poll);
    const { numbers, table } = this.kernel;
    // The row after the last answer's is for shares.
    const length = (answerCount + 1) * this.rowLength;
    this.cells = new (this.cellBytes === 1 ? Uint8Array : Uint16Array)(
      numbers.buffer,
      table,
      length,
    );
  }

  /** The feedback for an answer that has been included. */
  feedback(guess: number, answer: number): number {
    return this.cells[answer * this.rowLength + guess] ?? 0;
  }

  /** Fills the rows that these answers lack. */
  include(answers: AnswerSet): void {
    const missing = answers.filter((answer) => this.isIncluded[answer] === 0);
    const batch = Math.ceil(BATCH_BYTES / this.cellBytes / this.rowLength);
    for (let index = 0; index < missing.length; index += batch) {
      this.poll();
      this.fill(missing.slice(index, index + batch));
    }
  }

  private fill(answers: AnswerSet): void {
    const { loops } = this.kernel;
    for (const [group, holders] of byGroup(this.vocabulary, answers)) {
      this.writeShares(group);
      for (const answer of holders) {
        if (this.isIncluded[answer]) loops.addShares(answer);
        else loops.copyShares(answer);
        this.isIncluded[answer] = 1;
      }
    }
  }

  /** Writes what one letter of an answer adds to each guess's feedback. */
  private writeShares(hidden: Group): void {
    const { cells, vocabulary } = this;
    const shareRow = vocabulary.answerCount * this.rowLength;
    const { words = [], places = [] } = vocabulary.holders[hidden.letter] ?? {};
    const shares = (this.shares[hidden.places] ??= new Uint16Array(1 << vocabulary.wordLength).map(
      (_, guessed) => shareOf(guessed, hidden.places),
    ));
    cells.fill(0, shareRow);
    for (let index = 0; index < words.length; index++) {
      cells[shareRow + (words[index] ?? 0)] = shares[places[index] ?? 0] ?? 0;
    }
  }
}

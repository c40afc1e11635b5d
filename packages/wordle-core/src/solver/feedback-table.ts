import { shareOf } from './feedback.js';
import type { Kernel } from './kernel.js';
import type { AnswerSet, Group, Vocabulary } from './vocabulary.js';

type Cells = Uint8Array | Uint16Array;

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
 * Invariant: once `include` has seen an answer, `cells[rowStarts[answer] + guess]` is that pair's
 * feedback. A row is the sum of one row of shares for each of the answer's letters.
 */
export class FeedbackTable {
  /** Every feedback is below this. */
  readonly feedbackCount: number;
  readonly cellBytes: 1 | 2;
  /** −1 until the answer is included. */
  private readonly rowStarts: Int32Array;
  private cells: Cells;
  private readonly vocabulary: Vocabulary;
  private readonly kernel: Kernel;
  private readonly rowLength: number;
  /** Where the one row of shares starts. */
  private readonly shareRow: number;
  /** By a letter's places in the answer, then in the guess. */
  private readonly shares: (Uint16Array | undefined)[] = [];

  constructor(vocabulary: Vocabulary, kernel: Kernel) {
    this.kernel = kernel;
    this.vocabulary = vocabulary;
    // An odd number of cache lines, so that one guess's cells do not all compete for one line.
    this.rowLength = (Math.ceil(vocabulary.words.length / 64) | 1) * 64;
    this.feedbackCount = 3 ** vocabulary.wordLength;
    this.cellBytes = this.feedbackCount <= 256 ? 1 : 2;
    this.rowStarts = new Int32Array(vocabulary.answerCount).fill(-1);
    [this.shareRow, this.cells] = this.reserve(1);
  }

  /** The feedback for an answer that has been included. */
  feedback(guess: number, answer: number): number {
    return this.cells[(this.rowStarts[answer] ?? 0) + guess] ?? 0;
  }

  /** Fills the rows that these answers lack. `poll` may stop that by throwing. */
  include(answers: AnswerSet, poll?: () => void): void {
    const missing = answers.filter((answer) => this.rowStarts[answer] === -1);
    const batch = Math.ceil(BATCH_BYTES / this.cellBytes / this.rowLength);
    for (let index = 0; index < missing.length; index += batch) {
      poll?.();
      this.fill(missing.slice(index, index + batch));
    }
  }

  /** Adds empty rows, and gives the first one's start, with a new view of all cells. */
  private reserve(rowCount: number): [number, Cells] {
    const { kernel, cellBytes } = this;
    const start = kernel.reserve(rowCount * this.rowLength * cellBytes) / cellBytes;
    const { buffer } = kernel.numbers;
    return [start, cellBytes === 1 ? new Uint8Array(buffer) : new Uint16Array(buffer)];
  }

  private fill(answers: AnswerSet): void {
    const { rowStarts, rowLength, cellBytes } = this;
    const { loops } = this.kernel;
    let free: number;
    [free, this.cells] = this.reserve(answers.length);
    for (const [group, holders] of byGroup(this.vocabulary, answers)) {
      this.writeShares(group);
      for (const answer of holders) {
        const isNew = rowStarts[answer] === -1;
        if (isNew) {
          loops.setRow(answer, free * cellBytes);
          rowStarts[answer] = free;
          free += rowLength;
        }
        const write = isNew ? loops.copyRow : loops.addRow;
        write(
          (rowStarts[answer] ?? 0) * cellBytes,
          this.shareRow * cellBytes,
          rowLength * cellBytes,
        );
      }
    }
  }

  /** Writes what one letter of an answer adds to each guess's feedback. */
  private writeShares(hidden: Group): void {
    const { cells, shareRow, vocabulary } = this;
    const { words = [], places = [] } = vocabulary.holders[hidden.letter] ?? {};
    const shares = (this.shares[hidden.places] ??= new Uint16Array(1 << vocabulary.wordLength).map(
      (_, guessed) => shareOf(guessed, hidden.places),
    ));
    cells.fill(0, shareRow, shareRow + this.rowLength);
    for (let index = 0; index < words.length; index++) {
      cells[shareRow + (words[index] ?? 0)] = shares[places[index] ?? 0] ?? 0;
    }
  }
}

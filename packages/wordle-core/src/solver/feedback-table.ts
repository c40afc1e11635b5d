import { countBits, type AnswerSet, type Group, type Vocabulary } from './vocabulary.js';

type Cells = Uint8Array | Uint16Array;

/** A letter in under one word in this many is added word by word, with no row of its own. */
const RARE = 16;

/**
 * What one letter adds to a feedback, given its places in the guess and in the answer. A feedback
 * is a number in base 3, with a digit for each place: 0 absent, 1 present, 2 correct.
 */
function shareOf(guessed: number, hidden: number): number {
  let unclaimed = countBits(hidden & ~guessed);
  let share = 0;
  for (let place = 1, digit = 1; place <= guessed; place <<= 1, digit *= 3) {
    if (guessed & hidden & place) share += 2 * digit;
    else if (guessed & place && unclaimed-- > 0) share += digit;
  }
  return share;
}

/** Writes the sum of up to eight rows. Five at once save most words all but one pass. */
function writeSum(sum: Int32Array, rows: readonly Int32Array[], zeros: Int32Array): void {
  const [a = zeros, b = zeros, c = zeros, d = zeros, e = zeros, ...rest] = rows;
  for (let at = 0; at < sum.length; at++) {
    sum[at] = (a[at] ?? 0) + (b[at] ?? 0) + (c[at] ?? 0) + (d[at] ?? 0) + (e[at] ?? 0);
  }
  if (rest.length > 0) writeSum(sum, [sum, ...rest], zeros);
}

/**
 * The feedback of every guess against the answers that have been in play.
 *
 * Invariant: once `include` has seen an answer, `cells[rowStarts[answer] + guess]` is that pair's
 * feedback. A row is the sum of one row of shares for each of the answer's letters. No feedback
 * overflows its cell, so rows are added 32 bits at a time.
 */
export class FeedbackTable {
  /** Every feedback is below this. */
  readonly feedbackCount: number;
  /** −1 until the answer is included. */
  readonly rowStarts: Int32Array;
  cells: Cells;
  private readonly vocabulary: Vocabulary;
  private readonly rowLength: number;
  /** By a letter's places in the answer, then in the guess. */
  private readonly shares: (Uint16Array | undefined)[] = [];
  private readonly shareRows = new Map<number, Int32Array>();

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    // An odd number of cache lines, so that one guess's cells do not all compete for one line.
    this.rowLength = (Math.ceil(vocabulary.words.length / 64) | 1) * 64;
    this.feedbackCount = 3 ** vocabulary.wordLength;
    this.rowStarts = new Int32Array(vocabulary.answerCount).fill(-1);
    this.cells = this.allocate(0);
  }

  /** The feedback for an answer that has been included. */
  feedback(guess: number, answer: number): number {
    return this.cells[(this.rowStarts[answer] ?? 0) + guess] ?? 0;
  }

  /** Fills the rows that these answers lack. */
  include(answers: AnswerSet): void {
    const missing = answers.filter((answer) => this.rowStarts[answer] === -1);
    if (missing.length === 0) return;
    const filled = this.cells;
    this.cells = this.allocate(filled.length + missing.length * this.rowLength);
    this.cells.set(filled);
    const { cells } = this;
    const { groups, holders, words } = this.vocabulary;
    const zeros = new Int32Array(this.allocate(this.rowLength).buffer);
    const isRare = ({ letter }: Group): boolean =>
      (holders.get(letter)?.words.length ?? 0) * RARE < words.length;
    missing.forEach((answer, index) => {
      const start = filled.length + index * this.rowLength;
      const own = groups[answer] ?? [];
      const shares = own.filter((group) => !isRare(group)).map((group) => this.shareRow(group));
      writeSum(
        new Int32Array(cells.buffer, start * cells.BYTES_PER_ELEMENT, zeros.length),
        shares,
        zeros,
      );
      for (const group of own.filter(isRare)) this.addShares(cells, start, group);
      this.rowStarts[answer] = start;
    });
    this.shareRows.clear();
  }

  private allocate(length: number): Cells {
    return this.feedbackCount <= 256 ? new Uint8Array(length) : new Uint16Array(length);
  }

  private addShares(cells: Cells, start: number, hidden: Group): void {
    const { words = [], places = [] } = this.vocabulary.holders.get(hidden.letter) ?? {};
    const shares = this.sharesFor(hidden.places);
    for (let index = 0; index < words.length; index++) {
      const cell = start + (words[index] ?? 0);
      cells[cell] = (cells[cell] ?? 0) + (shares[places[index] ?? 0] ?? 0);
    }
  }

  private sharesFor(hidden: number): Uint16Array {
    const size = 1 << this.vocabulary.wordLength;
    return (this.shares[hidden] ??= new Uint16Array(size).map((_, guessed) =>
      shareOf(guessed, hidden),
    ));
  }

  private shareRow(hidden: Group): Int32Array {
    const key = (hidden.letter << 8) | hidden.places;
    let row = this.shareRows.get(key);
    if (!row) {
      const cells = this.allocate(this.rowLength);
      this.addShares(cells, 0, hidden);
      this.shareRows.set(key, (row = new Int32Array(cells.buffer)));
    }
    return row;
  }
}

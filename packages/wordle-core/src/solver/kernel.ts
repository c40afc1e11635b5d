import { KERNEL } from './kernel.generated.js';
import type { Vocabulary } from './vocabulary.js';

const PAGE_BYTES = 2 ** 16;
/** A little more than `allocate` takes. Most of it is for the landmarks. */
const BYTES = { fixed: 2 ** 17, answer: 1100, word: 16 } as const;

interface Address {
  readonly value: number;
}

/** The solver's inner loops, whose source is the package's `kernel` folder. */
export interface Loops {
  readonly members: Address;
  readonly guesses: Address;
  readonly found: Address;
  allocate(answerCount: number, wordCount: number, feedbackCount: number): void;
  /** Gives the address of a row for each answer, and a last one for shares. */
  allocateTable(answerCount: number, rowBytes: number): number;
  /** Adds the last row to an answer's. */
  addShares(answer: number): void;
  copyShares(answer: number): void;
  /** Makes the first `count` of `members` the set that the rest are about. */
  focus(count: number): void;
  collisions(guess: number, limit: number): number;
  squares(guess: number): number;
  /** Scans the first `count` of `guesses`, and gives the number of pairs that it put in `found`. */
  scan(count: number, limit: number, margin: number): number;
  guessBound(guess: number, cutoff: number): number;
  addLandmark(leastCollisions: number): void;
  landmarkBound(enough: number): number;
}

// Browsers and Node both have this, but the package is compiled with the types of neither.
declare const WebAssembly: Record<'Module', new (bytes: Uint8Array) => object> &
  Record<'Memory', new (pages: object) => { readonly buffer: ArrayBuffer }> &
  Record<'Instance', new (module: object, imports: object) => { readonly exports: Loops }>;

/** One instance of the loops, with the memory that it shares with a search. */
export class Kernel {
  readonly loops: Loops;
  /** All of the memory. */
  readonly numbers: Int32Array<ArrayBuffer>;
  /** Where the lists of these names start in `numbers`. */
  readonly members: number;
  readonly guesses: number;
  readonly found: number;
  /** Where the room for the feedback table starts, in bytes. */
  readonly table: number;

  /** Long loops call `poll` now and then, which may end them by throwing. */
  constructor({ answerCount, words, wordLength }: Vocabulary, rowBytes: number, poll: () => void) {
    // Growing a memory detaches its buffer, after which V8 runs every typed array of the program
    // more slowly. So it starts at its full size, which costs nothing until a page is written.
    const listBytes = BYTES.fixed + BYTES.answer * answerCount + BYTES.word * words.length;
    const pages = Math.ceil((listBytes + (answerCount + 1) * rowBytes) / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const module = new WebAssembly.Module(Uint8Array.from(KERNEL));
    const loops = new WebAssembly.Instance(module, { env: { memory }, poll: { poll } }).exports;
    loops.allocate(answerCount, words.length, 3 ** wordLength);
    this.loops = loops;
    this.numbers = new Int32Array(memory.buffer);
    this.members = loops.members.value / Int32Array.BYTES_PER_ELEMENT;
    this.guesses = loops.guesses.value / Int32Array.BYTES_PER_ELEMENT;
    this.found = loops.found.value / Int32Array.BYTES_PER_ELEMENT;
    this.table = loops.allocateTable(answerCount, rowBytes);
  }
}

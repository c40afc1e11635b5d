import { KERNEL } from './kernel.generated.js';
import type { Vocabulary } from './vocabulary.js';

const PAGE_BYTES = 2 ** 16;

interface Address {
  readonly value: number;
}

/** The solver's inner loops, whose source is the package's `kernel` folder. */
export interface Loops {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly members: Address;
  readonly guesses: Address;
  readonly found: Address;
  allocate(answerCount: number, wordCount: number, feedbackCount: number): void;
  /** Says where an answer's row of the feedback table starts, in bytes. */
  setRow(answer: number, address: number): void;
  readonly addRow: (sum: number, row: number, bytes: number) => void;
  readonly copyRow: (copy: number, row: number, bytes: number) => void;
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
// eslint-disable-next-line @typescript-eslint/naming-convention
declare const WebAssembly: Record<'Module', new (bytes: Uint8Array) => object> &
  Record<'Instance', new (module: object, imports: object) => { readonly exports: Loops }>;

/** One instance of the loops, with the memory that it shares with a search. */
export class Kernel {
  readonly loops: Loops;
  /** All of the memory. `reserve` replaces this view. */
  numbers: Int32Array;
  /** Where the lists of these names start in `numbers`. */
  readonly members: number;
  readonly guesses: number;
  readonly found: number;

  /** Long loops call `poll` now and then, which may end them by throwing. */
  constructor({ answerCount, words, wordLength }: Vocabulary, poll: () => void) {
    const { exports: loops } = new WebAssembly.Instance(
      new WebAssembly.Module(Uint8Array.from(KERNEL)),
      { poll: { poll } },
    );
    loops.allocate(answerCount, words.length, 3 ** wordLength);
    this.loops = loops;
    this.numbers = new Int32Array(loops.memory.buffer);
    this.members = loops.members.value / Int32Array.BYTES_PER_ELEMENT;
    this.guesses = loops.guesses.value / Int32Array.BYTES_PER_ELEMENT;
    this.found = loops.found.value / Int32Array.BYTES_PER_ELEMENT;
  }

  /** Adds zeros to the memory, and gives their address. Every earlier view of it becomes empty. */
  reserve(bytes: number): number {
    const { memory } = this.loops;
    const address = memory.grow(Math.ceil(bytes / PAGE_BYTES)) * PAGE_BYTES;
    this.numbers = new Int32Array(memory.buffer);
    return address;
  }
}

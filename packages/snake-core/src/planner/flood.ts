import { bitAt, countAround, countBits, toggleBit, wordsFor, type Bitboard } from './bitboard.js';
import type { Cell, Grid } from './grid.js';
import type { Position } from './position.js';

/**
 * Spreads out from the head a move at a time, while the tail opens one cell a move.
 * Invariant: the head cannot get to a cell sooner than the flood does. It may well take longer,
 * since a flood can wait, and never gets in its own way.
 */
export class Flood {
  private readonly stride: number;
  /** Empty words before and after each bitboard here, so that no shift reads out of bounds. */
  private readonly margin: number;
  private readonly open: Bitboard;
  private reached: Bitboard;
  private spare: Bitboard;
  /** The moves made since `start`. */
  private moves = 0;

  constructor(grid: Grid) {
    this.stride = grid.stride;
    this.margin = (grid.stride >> 5) + 1;
    const words = wordsFor(grid) + 2 * this.margin;
    this.open = new Int32Array(words);
    this.reached = new Int32Array(words);
    this.spare = new Int32Array(words);
  }

  /** The moves to a free cell, or some number over `limit` if it is further than that. */
  distance(position: Position, target: Cell, limit: number): number {
    this.start(position);
    const bit = this.bitOf(target);
    while (this.moves <= limit && bitAt(this.reached, bit) === 0) this.spread(position);
    return this.moves;
  }

  /** The mean over the free cells of `costs[moves to that cell]`. */
  meanCost(position: Position, costs: Float64Array): number {
    const { free, length, grid } = position;
    const cells = grid.area - length;
    let total = 0;
    this.start(position);
    for (let counted = 0; counted < cells;) {
      this.spread(position);
      let count = 0;
      for (let word = 0; word < free.length; word++) {
        count += countBits((free[word] ?? 0) & (this.reached[word + this.margin] ?? 0));
      }
      total += (count - counted) * (costs[this.moves] ?? 0);
      counted = count;
    }
    return cells === 0 ? 0 : total / cells;
  }

  private bitOf(cell: Cell): number {
    return cell + 32 * this.margin;
  }

  private start({ free, head }: Position): void {
    for (let word = 0; word < free.length; word++) {
      this.open[word + this.margin] = free[word] ?? 0;
      this.reached[word + this.margin] = 0;
    }
    toggleBit(this.reached, this.bitOf(head));
    this.moves = 0;
  }

  /** Makes one move, and if that reaches nothing new, waits until the tail is about to let it on. */
  private spread(position: Position): void {
    const { open, reached, spare, margin, stride } = this;
    this.openTail(position);
    const rowWords = margin - 1;
    const rowBits = stride & 31;
    // Shifts count modulo 32, so the bits that spill into the next word move in two steps.
    const spill = 31 - rowBits;
    let gained = 0;
    for (let word = margin, end = open.length - margin; word < end; word++) {
      const here = reached[word] ?? 0;
      const beside =
        (here << 1) |
        ((reached[word - 1] ?? 0) >>> 31) |
        (here >>> 1) |
        ((reached[word + 1] ?? 0) << 31);
      const below =
        ((reached[word - rowWords] ?? 0) << rowBits) |
        (((reached[word - margin] ?? 0) >>> 1) >>> spill);
      const above =
        ((reached[word + rowWords] ?? 0) >>> rowBits) |
        (((reached[word + margin] ?? 0) << 1) << spill);
      const fresh = (beside | below | above) & (open[word] ?? 0) & ~here;
      spare[word] = here | fresh;
      gained |= fresh;
    }
    this.reached = spare;
    this.spare = reached;
    if (gained !== 0) return;
    while (
      this.moves < position.length &&
      countAround(spare, this.bitOf(position.segment(this.moves)), stride) === 0
    ) {
      this.openTail(position);
    }
  }

  private openTail(position: Position): void {
    if (this.moves < position.length)
      toggleBit(this.open, this.bitOf(position.segment(this.moves)));
    this.moves++;
  }
}

import type { Cell, Grid } from './grid.js';

/** A set of cells, one bit each, so that a flood fill can move 32 of them at once. */
export type Bitboard = Int32Array;

/** The words in a bitboard of every cell of a grid. */
export function wordsFor({ size }: Grid): number {
  return Math.ceil(size / 32);
}

/** 1 if the cell is in the set, and 0 if not. */
export function bitAt(set: Bitboard, cell: Cell): number {
  return ((set[cell >> 5] ?? 0) >>> (cell & 31)) & 1;
}

/** Puts a cell into the set, or takes it out if it is there. */
export function toggleBit(set: Bitboard, cell: Cell): void {
  set[cell >> 5] = (set[cell >> 5] ?? 0) ^ (1 << (cell & 31));
}

/** How many of a cell's four neighbours are in the set. */
export function countAround(set: Bitboard, cell: Cell, stride: number): number {
  return (
    bitAt(set, cell - 1) +
    bitAt(set, cell + 1) +
    bitAt(set, cell - stride) +
    bitAt(set, cell + stride)
  );
}

/** The ones in a word, added up in pairs, then fours, then bytes. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

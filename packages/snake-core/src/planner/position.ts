import { bitAt, countAround, toggleBit, wordsFor, type Bitboard } from './bitboard.js';
import { facing, firstSide, type Cell, type Grid, type Sides } from './grid.js';

/**
 * A snake, and a cover of the board: links between neighbouring cells, two at every cell, which
 * therefore form loops. The links between the snake's segments are locked.
 * Invariant, which `Mover` restores after `advance`: every locked link is in the cover, so the
 * whole snake lies along one of the loops. Any other loop is a stray.
 */
export class Position {
  readonly grid: Grid;
  /** For each cell, its sides that are linked. */
  readonly links: Uint8Array;
  /** For each cell, its sides that lead to the segment before or after it. */
  readonly locks: Uint8Array;
  readonly free: Bitboard;
  length = 1;
  head: Cell;
  /** The sides of free cells that face the snake or a wall, counted from 0 at the start. */
  perimeter = 0;
  /**
   * The moves until the tail has unlocked a link beside some stray loop, and beside every one.
   * Both are 0 if, and only if, the cover is a single loop.
   */
  firstWait = 0;
  lastWait = 0;

  /** The segments, as a ring whose size is a power of two, and each segment's slot in it. */
  private readonly ring: Uint16Array;
  private readonly slots: Uint16Array;
  private tailSlot = 0;
  /** The side by which each segment leads to the one nearer the head. */
  private readonly onward: Uint8Array;
  /** All the arrays share this memory, so that one call copies them. */
  private readonly memory: Uint8Array;

  /** A bare head on a board with no links yet. */
  constructor(grid: Grid, head: Cell) {
    const { size } = grid;
    const words = wordsFor(grid);
    const ringSize = 1 << (32 - Math.clz32(grid.area));
    // In bytes: 4 a word of `free`, 2 a slot of `ring`, and for each cell 2 of `slots` and 1 each of
    // `links`, `locks` and `onward`.
    this.memory = new Uint8Array(4 * words + 2 * ringSize + 5 * size);
    const { buffer } = this.memory;
    const after = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
    this.free = new Int32Array(buffer, 0, words);
    this.ring = new Uint16Array(buffer, after(this.free), ringSize);
    this.slots = new Uint16Array(buffer, after(this.ring), size);
    this.links = new Uint8Array(buffer, after(this.slots), size);
    this.locks = new Uint8Array(buffer, after(this.links), size);
    this.onward = new Uint8Array(buffer, after(this.locks), size);

    this.grid = grid;
    this.head = this.ring[0] = head;
    for (const cell of grid.cells) if (cell !== head) toggleBit(this.free, cell);
  }

  /** Becomes the same as another position on this grid. */
  copy(other: Position): void {
    this.memory.set(other.memory);
    this.length = other.length;
    this.head = other.head;
    this.perimeter = other.perimeter;
    this.firstWait = other.firstWait;
    this.lastWait = other.lastWait;
    this.tailSlot = other.tailSlot;
  }

  /** The segment so many places from the tail. */
  segment(place: number): Cell {
    return this.ring[(this.tailSlot + place) & (this.ring.length - 1)] ?? 0;
  }

  /** How many places from the tail a segment is. */
  placeOf(cell: Cell): number {
    return ((this.slots[cell] ?? 0) - this.tailSlot) & (this.ring.length - 1);
  }

  /** A cell's links that are not locked. */
  looseLinks(cell: Cell): Sides {
    return (this.links[cell] ?? 0) & ~(this.locks[cell] ?? 0);
  }

  /** The way that the snake's loop leaves the head. */
  wayOn(): Sides {
    return firstSide(this.looseLinks(this.head));
  }

  /** The way that a loop leaves a cell that it entered by moving `side`. */
  wayThrough(cell: Cell, side: Sides): Sides {
    return (this.links[cell] ?? 0) ^ facing(side);
  }

  /** Links two neighbours, or parts them if they are linked. */
  toggleLink(cell: Cell, side: Sides): void {
    this.toggle(this.links, cell, side);
  }

  /** Whether the rules let the head move this way and live. */
  allows(side: Sides): boolean {
    const to = this.grid.beyond(this.head, side);
    return bitAt(this.free, to) === 1 || (to === this.segment(0) && this.length > 2);
  }

  /** What `perimeter` would be after a move. */
  perimeterAfter(to: Cell, eats: boolean): number {
    const { stride } = this.grid;
    const taken = 2 * countAround(this.free, to, stride) - 4;
    if (eats) return this.perimeter + taken;
    const tail = this.segment(0);
    if (to === tail) return this.perimeter;
    const freed = 4 - 2 * countAround(this.free, tail, stride);
    const apart = Math.abs(to - tail);
    return this.perimeter + taken + freed + (apart === 1 || apart === stride ? 2 : 0);
  }

  /** Moves the snake and its locks, and leaves the cover as it was. */
  advance(side: Sides, eats: boolean): void {
    const from = this.head;
    const to = this.grid.beyond(from, side);
    const lastSlot = this.ring.length - 1;
    const slot = (this.tailSlot + this.length) & lastSlot;
    this.perimeter = this.perimeterAfter(to, eats);
    this.onward[from] = side;
    this.toggle(this.locks, from, side);
    if (eats) {
      this.length++;
    } else {
      const tail = this.segment(0);
      this.toggle(this.locks, tail, this.onward[tail] ?? 0);
      toggleBit(this.free, tail);
      this.tailSlot = (this.tailSlot + 1) & lastSlot;
    }
    toggleBit(this.free, to);
    this.head = this.ring[slot] = to;
    this.slots[to] = slot;
  }

  private toggle(sides: Uint8Array, cell: Cell, side: Sides): void {
    const other = this.grid.beyond(cell, side);
    sides[cell] = (sides[cell] ?? 0) ^ side;
    sides[other] = (sides[other] ?? 0) ^ facing(side);
  }
}

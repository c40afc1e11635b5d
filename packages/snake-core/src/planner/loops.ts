import { clockwise, firstSide, type Cell, type Grid, type Sides } from './grid.js';
import type { Position } from './position.js';

const UNSEEN = 0;
const SNAKE_LOOP = 1;

/**
 * Joins the loops of a cover. Where two run side by side on loose links, turning that square
 * makes them one:
 *
 *     ─a─b─        ─a b─
 *             →     │ │
 *     ─c─d─        ─c d─
 *
 * Invariant: every cell keeps two links, no locked link is dropped, and each turn leaves one loop
 * fewer.
 */
export class LoopJoiner {
  private readonly grid: Grid;
  private readonly loopOf: Uint16Array;
  /** A union-find over the loops, in which the snake's is always its own root. */
  private readonly joinedTo: Uint16Array;
  /** For each stray, the moves until a square beside it is unlocked, or else the snake's length. */
  private readonly waits: Uint16Array;
  private readonly strayCells: Uint16Array;
  private strayCount = 0;
  private lastLoop = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.loopOf = new Uint16Array(grid.size);
    this.joinedTo = new Uint16Array(grid.area);
    this.waits = new Uint16Array(grid.area);
    this.strayCells = new Uint16Array(grid.area);
  }

  /** Joins all that it can, and sets the position's waits for the rest. */
  join(position: Position): void {
    position.firstWait = position.lastWait = 0;
    this.findLoops(position);
    let strays = this.lastLoop - SNAKE_LOOP;
    while (strays > 0) {
      const joins = this.sweep(position);
      if (joins === 0) break;
      strays -= joins;
    }
    if (strays === 0) return;

    position.firstWait = position.length;
    for (let loop = SNAKE_LOOP + 1; loop <= this.lastLoop; loop++) {
      if (this.joinedTo[loop] !== loop) continue;
      position.firstWait = Math.min(position.firstWait, this.waits[loop] ?? 0);
      position.lastWait = Math.max(position.lastWait, this.waits[loop] ?? 0);
    }
  }

  /** Numbers the loops, and lists the cells of the strays. The snake's middle is left unseen. */
  private findLoops(position: Position): void {
    const { grid, loopOf, strayCells } = this;
    const { head, links, locks } = position;
    const tail = position.segment(0);
    loopOf.fill(UNSEEN);
    loopOf[head] = loopOf[tail] = this.joinedTo[SNAKE_LOOP] = this.lastLoop = SNAKE_LOOP;

    let strayCount = grid.area - position.length;
    let side = position.wayOn();
    for (let cell = grid.beyond(head, side); cell !== tail; cell = grid.beyond(cell, side)) {
      loopOf[cell] = SNAKE_LOOP;
      strayCount--;
      side = position.wayThrough(cell, side);
    }

    this.strayCount = strayCount;
    for (let start = 0, listed = 0; listed < strayCount; start++) {
      if (loopOf[start] !== UNSEEN || locks[start] !== 0 || links[start] === 0) continue;
      const loop = ++this.lastLoop;
      this.joinedTo[loop] = loop;
      side = firstSide(links[start] ?? 0);
      for (let cell = start; loopOf[cell] === UNSEEN;) {
        loopOf[cell] = loop;
        strayCells[listed++] = cell;
        cell = grid.beyond(cell, side);
        side = position.wayThrough(cell, side);
      }
    }
  }

  /** Tries the square clockwise of each link of each stray cell, and counts the joins made. */
  private sweep(position: Position): number {
    for (let loop = SNAKE_LOOP; loop <= this.lastLoop; loop++) this.waits[loop] = position.length;
    let joins = 0;
    for (let index = 0; index < this.strayCount; index++) {
      const cell = this.strayCells[index] ?? 0;
      if (this.rootOf(cell) === SNAKE_LOOP) continue;
      const links = position.links[cell] ?? 0;
      const side = firstSide(links);
      if (this.trySquare(position, cell, side) || this.trySquare(position, cell, links ^ side))
        joins++;
    }
    return joins;
  }

  /** The corners are named as in the drawing above, where `along` leads from a to b. */
  private trySquare(position: Position, a: Cell, along: Sides): boolean {
    const { grid } = this;
    const across = clockwise(along);
    const c = grid.beyond(a, across);
    if (((position.links[c] ?? 0) & along) === 0) return false;

    const ours = this.rootOf(a);
    if (((position.locks[c] ?? 0) & along) !== 0) {
      const wait = Math.max(position.placeOf(c), position.placeOf(grid.beyond(c, along)));
      this.waits[ours] = Math.min(this.waits[ours] ?? 0, wait);
      return false;
    }
    const theirs = this.rootOf(c);
    if (theirs === ours) return false;

    position.toggleLink(a, along);
    position.toggleLink(c, along);
    position.toggleLink(a, across);
    position.toggleLink(grid.beyond(a, along), across);
    this.joinedTo[ours] = theirs;
    return true;
  }

  private rootOf(cell: Cell): number {
    let loop = this.loopOf[cell] ?? 0;
    while (this.joinedTo[loop] !== loop) loop = this.joinedTo[loop] ?? 0;
    return loop;
  }
}

import { facing, firstSide, type Cell, type Grid, type Sides } from './grid.js';
import type { Position } from './position.js';

/**
 * Brings the cover back under a snake that has just left it.
 *
 * Linking the head to the neck, and dropping the neck's old link, leaves the head a link over and
 * another cell a link short. A short cell can link to a neighbour that then drops a loose link,
 * which hands the shortage on. Once it reaches the head, the two cancel.
 * Invariant: no locked link is dropped, and every other cell keeps exactly two links.
 */
export class Repairer {
  private readonly grid: Grid;
  private readonly queue: Uint16Array;
  /** For each cell that the shortage has reached: the side linked, and then the side dropped. */
  private readonly linked: Uint8Array;
  private readonly dropped: Uint8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.queue = new Uint16Array(grid.area);
    this.linked = new Uint8Array(grid.size);
    this.dropped = new Uint8Array(grid.size);
  }

  /** Follows a move by `side`. If no cover holds the snake, it spoils the position and says false. */
  repair(position: Position, side: Sides): boolean {
    const { grid } = this;
    const neck = grid.beyond(position.head, facing(side));
    const old = firstSide(position.looseLinks(neck));
    const short = grid.beyond(neck, old);
    position.toggleLink(neck, old);
    position.toggleLink(neck, side);
    if (!this.findPath(position, short)) return false;

    for (let cell = position.head; cell !== short;) {
      const dropped = facing(this.dropped[cell] ?? 0);
      const linked = facing(this.linked[cell] ?? 0);
      const between = grid.beyond(cell, dropped);
      position.toggleLink(cell, dropped);
      position.toggleLink(between, linked);
      cell = grid.beyond(between, linked);
    }
    return true;
  }

  /** Breadth first, so that as little as possible of the cover changes. */
  private findPath(position: Position, start: Cell): boolean {
    const { grid, queue, linked, dropped } = this;
    linked.fill(0);
    linked[start] = 1;
    queue[0] = start;
    for (let next = 0, end = 1; next < end; next++) {
      const short = queue[next] ?? 0;
      const unlinked = (grid.exits[short] ?? 0) & ~(position.links[short] ?? 0);
      for (let links = unlinked; links !== 0; links &= links - 1) {
        const over = grid.beyond(short, firstSide(links));
        for (let drops = position.looseLinks(over); drops !== 0; drops &= drops - 1) {
          const cell = grid.beyond(over, firstSide(drops));
          if (linked[cell] !== 0) continue;
          linked[cell] = firstSide(links);
          dropped[cell] = firstSide(drops);
          if (cell === position.head) return true;
          queue[end++] = cell;
        }
      }
    }
    return false;
  }
}

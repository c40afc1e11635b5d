import { DIRECTIONS, isOnBoard, type Direction, type Point } from '../board.js';
import { cellAhead } from '../game.js';
import type { Field } from './round.js';

/** The distance of a cell that cannot be reached. */
export const UNREACHED = 0x7fff;

/** A board with no tiles, as numbered cells for searches. A cell is its place in reading order. */
export class Lawn {
  readonly area: number;
  private readonly cols: number;
  /** Four to a cell: where each direction leads, or -1 for a wall. */
  private readonly exits: Int16Array;
  private readonly queue: Int16Array;

  constructor(field: Pick<Field, 'board' | 'edges'>) {
    const { cols, rows } = field.board;
    this.cols = cols;
    this.area = cols * rows;
    this.exits = new Int16Array(4 * this.area);
    this.queue = new Int16Array(this.area + 1);
    for (let cell = 0; cell < this.area; cell++) {
      const point = { x: cell % cols, y: Math.floor(cell / cols) };
      for (const direction of DIRECTIONS) {
        const to = cellAhead(field, point, direction);
        this.exits[4 * cell + direction] = isOnBoard(field.board, to) ? this.cellOf(to) : -1;
      }
    }
  }

  cellOf({ x, y }: Point): number {
    return y * this.cols + x;
  }

  /** The cell one move away, or -1 for a wall. */
  beyond(cell: number, direction: Direction): number {
    return this.exits[4 * cell + direction] ?? -1;
  }

  /**
   * Fills in the fewest moves from one cell to each, and gives how many others can be reached.
   * A cell may be entered on move n only if its entry in `freeAt` is at most `now` + n.
   */
  flood(from: number, freeAt: Int16Array, now: number, distances: Int16Array): number {
    const { exits, queue } = this;
    distances.fill(UNREACHED);
    distances[from] = 0;
    queue[0] = from;
    let end = 1;
    for (let start = 0; start < end; start++) {
      const cell = queue[start] ?? 0;
      const distance = (distances[cell] ?? 0) + 1;
      for (let exit = 4 * cell; exit < 4 * cell + 4; exit++) {
        const to = exits[exit] ?? -1;
        if (to < 0 || distances[to] !== UNREACHED || (freeAt[to] ?? 0) > now + distance) continue;
        distances[to] = distance;
        queue[end++] = to;
      }
    }
    return end - 1;
  }

  /** For each cell, the first move on which a head may enter it if no snake grows. */
  freeTimes({ snakes }: Pick<Field, 'snakes'>): Int16Array {
    const freeAt = new Int16Array(this.area);
    for (const { body } of snakes) {
      body.forEach((point, index) => (freeAt[this.cellOf(point)] = body.length - index));
    }
    return freeAt;
  }

  /** The moves of a shortest route to a cell that `flood` reached. */
  routeTo(cell: number, distances: Int16Array): Direction[] {
    const route: Direction[] = [];
    for (let at = cell, left = distances[cell] ?? 0; left > 0; left--) {
      const back = DIRECTIONS.find((way) => distances[this.beyond(at, way)] === left - 1) ?? 0;
      route.push(((back + 2) % 4) as Direction);
      at = this.beyond(at, back);
    }
    return route.reverse();
  }
}

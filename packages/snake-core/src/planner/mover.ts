import type { Grid, Sides } from './grid.js';
import { LoopJoiner } from './loops.js';
import { Position } from './position.js';
import { Repairer } from './repair.js';

/**
 * Makes the positions of a search, one layer of moves after another.
 * Invariant: each has a sound cover, with its loops joined as far as turning squares can join them.
 * Their memory is reused, so a position lasts only until the second `nextLayer` after it was made.
 */
export class Mover {
  private readonly repairer: Repairer;
  private readonly joiner: LoopJoiner;
  private layer: Position[] = [];
  private lastLayer: Position[] = [];
  private used = 0;

  constructor(grid: Grid) {
    this.repairer = new Repairer(grid);
    this.joiner = new LoopJoiner(grid);
  }

  nextLayer(): void {
    [this.layer, this.lastLayer] = [this.lastLayer, this.layer];
    this.used = 0;
  }

  /** The position after a move that `from` allows, or null if no cover could then hold the snake. */
  move(from: Position, side: Sides, eats: boolean): Position | null {
    const position = (this.layer[this.used] ??= new Position(from.grid, from.head));
    position.copy(from);
    position.advance(side, eats);

    // A bare head that does not eat locks nothing, and so lies on any cover.
    const hasLeftCover = position.length > 1 && (from.looseLinks(from.head) & side) === 0;
    if (hasLeftCover) {
      if (!this.repairer.repair(position, side)) return null;
      this.joiner.join(position);
    } else if (position.lastWait > 0 && !eats) {
      position.lastWait--;
      if (--position.firstWait === 0) this.joiner.join(position);
    }
    this.used++;
    return position;
  }
}

import type { Grid } from './grid.js';
import type { Route } from './route.js';

/**
 * Chooses which routes of one length are worth extending: the best, but only one for each head
 * cell, or the beam would fill up with small variations on one idea.
 *
 * Examining a route is most of a search's work, so each waits in a queue under an optimistic estimate
 * of its rank, and is examined only if that brings it to the front.
 * Invariant: the queue is sorted, with the best last.
 */
export class Beam {
  private readonly width: number;
  private readonly queue: Route[] = [];
  private readonly isTaken: Uint8Array;

  constructor(grid: Grid, width: number) {
    this.width = width;
    this.isTaken = new Uint8Array(grid.size);
  }

  /** Queues a route. This is quickest when routes come roughly worst first. */
  offer(route: Route): void {
    const { queue } = this;
    let index = queue.length;
    for (; index > 0; index--) {
      const ahead = queue[index - 1];
      if (!ahead || ahead.rank > route.rank) break;
      queue[index] = ahead;
    }
    queue[index] = route;
  }

  /**
   * Empties the queue, and gives the chosen routes, worst first. `examine` gives a route its
   * position and true rank, or says false to drop it.
   */
  choose(examine: (route: Route) => boolean): Route[] {
    const { queue, isTaken } = this;
    const chosen: Route[] = [];
    isTaken.fill(0);
    for (let route = queue.pop(); route; route = queue.pop()) {
      if (chosen.length === this.width || isTaken[route.head] === 1) continue;
      if (route.position) {
        isTaken[route.head] = 1;
        chosen.push(route);
      } else if (examine(route)) {
        this.offer(route);
      }
    }
    return chosen.reverse();
  }
}

import { Beam } from './beam.js';
import { Flood } from './flood.js';
import { firstSide, type Cell, type Grid, type Sides } from './grid.js';
import { Mover } from './mover.js';
import { Position } from './position.js';
import { Ranking } from './ranking.js';
import { sidesOf, type Route } from './route.js';

/** The apple, as the search sees it. */
export interface Target {
  readonly cell: Cell;
  readonly lifeTime: number;
}

/** How many moves longer than the shortest route found a tidier one may be. */
const EXTRA_MOVES = 10;

/** The most and the fewest routes that the beam keeps after each move. */
const WIDEST_BEAM = 64;
const NARROWEST_BEAM = 4;
/** The largest board, in cells, that has the widest beam. */
const FULL_BEAM_AREA = 30 * 30;

/** The beam narrows on large boards, where there are more moves and each costs more to examine. */
function beamWidth({ area }: Grid): number {
  const share = Math.min(1, FULL_BEAM_AREA / area);
  return Math.max(NARROWEST_BEAM, Math.floor(WIDEST_BEAM * share));
}

/**
 * A beam search for a good route to one apple. Its effort depends on the position alone.
 * Invariant: it always has a best route, which ends in a meal with the cover as a single loop. The
 * first is the one along the loop that it started with.
 */
export class Search {
  private readonly grid: Grid;
  private readonly flood: Flood;
  private readonly mover: Mover;
  private readonly ranking: Ranking;
  private readonly beam: Beam;

  private apple: Target = { cell: 0, lifeTime: 0 };
  private bestSides: Sides[] = [];
  private bestRank = Infinity;
  private readonly bestPosition: Position;
  /** No route is followed past this many moves. */
  private limit = Infinity;

  constructor(grid: Grid) {
    this.grid = grid;
    this.flood = new Flood(grid);
    this.mover = new Mover(grid);
    this.ranking = new Ranking(grid, this.flood);
    this.beam = new Beam(grid, beamWidth(grid));
    this.bestPosition = new Position(grid, grid.cellAt({ x: 0, y: 0 }));
  }

  /** Moves a position whose cover is one loop on to the apple, and gives the moves made. */
  moveToApple(position: Position, lastSide: Sides, apple: Target): Sides[] {
    this.apple = apple;
    this.bestRank = this.limit = Infinity;
    this.ranking.startFrom(position);
    const start: Route = {
      before: null,
      side: lastSide,
      head: position.head,
      moves: 0,
      cost: 0,
      position,
      distance: 0,
      rank: 0,
    };

    this.followLoop(start, position);
    for (let routes = [start]; routes.length > 0;) {
      this.mover.nextLayer();
      for (const route of routes) this.branch(route);
      routes = this.beam.choose((route) => this.examine(route));
    }
    position.copy(this.bestPosition);
    return this.bestSides;
  }

  private followLoop(start: Route, from: Position): void {
    const position = this.bestPosition;
    position.copy(from);
    let route = start;
    for (
      let side = position.wayOn();
      route.head !== this.apple.cell;
      side = position.wayThrough(route.head, side)
    ) {
      route = this.extend(route, position, side);
      position.advance(side, route.head === this.apple.cell);
    }
    this.finish(route, position);
  }

  /** A route one move longer, with a guess at its rank: that the move brings the apple nearer. */
  private extend(before: Route, from: Position, side: Sides): Route {
    const head = this.grid.beyond(before.head, side);
    const cost = before.cost + this.ranking.ofMove(from, side, before.side);
    const distance = before.distance - 1;
    const rank = cost + this.ranking.ofProspects(from.perimeterAfter(head, false), distance, 0);
    return { before, side, head, moves: before.moves + 1, cost, position: null, distance, rank };
  }

  /** Offers the beam each move that the rules allow, but finishes one that eats. */
  private branch(before: Route): void {
    const from = before.position;
    for (let sides = this.grid.exits[before.head] ?? 0; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      if (!from?.allows(side)) continue;
      const route = this.extend(before, from, side);
      if (route.head === this.apple.cell) {
        const fed = this.mover.move(from, side, true);
        if (fed?.lastWait === 0) this.finish(route, fed);
      } else {
        this.beam.offer(route);
      }
    }
  }

  /** Makes a route's last move and ranks it, unless it cannot end in a meal within the limit. */
  private examine(route: Route): boolean {
    const from = route.before?.position;
    const position = from && this.mover.move(from, route.side, false);
    const movesLeft = this.limit - route.moves;
    if (!position || position.lastWait > movesLeft) return false;
    const distance = this.flood.distance(position, this.apple.cell, movesLeft);
    if (distance > movesLeft) return false;
    route.position = position;
    route.distance = distance;
    route.rank =
      route.cost + this.ranking.ofProspects(position.perimeter, distance, position.lastWait);
    return true;
  }

  private finish(route: Route, fed: Position): void {
    this.limit = Math.min(this.limit, route.moves + EXTRA_MOVES);
    const rank = route.cost + this.ranking.ofMeal(fed, this.apple.lifeTime + route.moves - 1);
    if (rank >= this.bestRank) return;
    this.bestRank = rank;
    this.bestSides = sidesOf(route);
    this.bestPosition.copy(fed);
  }
}

import { appleColour } from '../apple.js';
import { APPLE_POINTS } from '../scoreboard.js';
import type { Flood } from './flood.js';
import { firstSide, type Grid, type Sides } from './grid.js';
import { wrongWays } from './lanes.js';
import type { Position } from './position.js';

/** What each thing is worth, in moves. They were tuned on 16×15, with seeds from 10,000 up. */
const WEIGHTS = {
  turn: 0.45,
  wrongWay: 0.5,
  /** Each side of the free area: a compact one has every next apple near. */
  perimeter: 0.55,
  /** The penalty for lying beside the tail's half of the snake, and the bonus for the head's half. */
  olderNeighbour: 1.2,
  /** Lying beside the tail's last `TAIL_END` segments, on top of that. */
  tailNeighbour: 0.6,
  /** Each move still to go. It is under 1 so that a tidy detour can stay in the beam. */
  toGo: 0.7,
  /** Having any loop in the cover besides the snake's. */
  stray: 1,
  pointLost: 6,
  /** A point that the next apple is likely to lose. */
  nextPointLost: 4,
};

/** How many segments at the tail's end count for `tailNeighbour`. */
const TAIL_END = 20;

/** The share of the board from which a tidy shape counts in full. A short snake fits anywhere. */
const TIDY_FROM = 0.3;

/** The moves by which a real route tends to be longer than a flood's. */
const DETOUR = 3;

function pointsLost(lifeTime: number): number {
  return APPLE_POINTS.red - APPLE_POINTS[appleColour({ lifeTime })];
}

/**
 * Says how good routes and positions are. It decides how short a game is, never whether it is won.
 * Invariant: it only adds, multiplies and divides, which every machine rounds alike.
 */
export class Ranking {
  private readonly flood: Flood;
  private readonly wrongWays: Uint8Array;
  /** What the next apple would cost at each distance that a flood can give. */
  private readonly nextAppleCosts: Float64Array;
  private tidiness = 0;

  constructor(grid: Grid, flood: Flood) {
    this.flood = flood;
    this.wrongWays = wrongWays(grid);
    this.nextAppleCosts = Float64Array.from(
      { length: 2 * grid.area },
      (_, moves) => moves + WEIGHTS.nextPointLost * pointsLost(moves - 1 + DETOUR),
    );
  }

  /** Sets the weights for one apple's search. */
  startFrom({ length, grid }: Position): void {
    this.tidiness = Math.min(1, length / grid.area / TIDY_FROM);
  }

  /** One move and its penalties. */
  ofMove(from: Position, side: Sides, lastSide: Sides): number {
    const turn = side === lastSide ? 0 : WEIGHTS.turn;
    const wrongWay = ((this.wrongWays[from.head] ?? 0) & side) === 0 ? 0 : WEIGHTS.wrongWay;
    return 1 + this.tidiness * (turn + wrongWay + ofNeighbours(from, side));
  }

  /** A position on the way to the apple. `wait` is for the stray loops, if there are any. */
  ofProspects(perimeter: number, distance: number, wait: number): number {
    const toGo = WEIGHTS.toGo * Math.max(distance, wait) + (wait > 0 ? WEIGHTS.stray : 0);
    return toGo + this.tidiness * WEIGHTS.perimeter * perimeter;
  }

  /** A position in which an apple of this age has just been eaten. */
  ofMeal(position: Position, lifeTime: number): number {
    return (
      WEIGHTS.pointLost * pointsLost(lifeTime) +
      this.tidiness * WEIGHTS.perimeter * position.perimeter +
      this.flood.meanCost(position, this.nextAppleCosts)
    );
  }
}

/**
 * Segments laid side by side at about the same time leave together, and free a broad area. A new
 * segment beside an old one is soon left standing alone, with a corridor behind it.
 */
function ofNeighbours(from: Position, side: Sides): number {
  const { grid } = from;
  const to = grid.beyond(from.head, side);
  let penalty = 0;
  for (let sides = grid.exits[to] ?? 0; sides !== 0; sides &= sides - 1) {
    const cell = grid.beyond(to, firstSide(sides));
    if (cell === from.head || from.locks[cell] === 0) continue;
    const place = from.placeOf(cell);
    penalty += WEIGHTS.olderNeighbour * (0.5 - place / from.length);
    penalty += WEIGHTS.tailNeighbour * Math.max(0, 1 - place / TAIL_END);
  }
  return penalty;
}

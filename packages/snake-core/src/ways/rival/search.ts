import type { Direction } from '../../board.js';
import { UNREACHED } from '../lawn.js';
import { headOf, pointsOn, type Position, type Runner } from './position.js';

/** The work allowed for one move, in cells flooded. Judging a position floods the board twice. */
const WORK_A_MOVE = 40_000;

/** Worths are in points. A win outweighs any score. */
const WIN = 1000;
/** The share of an apple's worth that is left for each move that it takes to reach. */
const PATIENCE = 0.93;
/** How much counts of the best apple within reach, and of the rest, since none is eaten yet. */
const NEAREST_SHARE = 0.9;
const OTHERS_SHARE = 0.4;
/** The cost of a head-on crash at level scores, which would throw the game away. */
const DRAW = 20;
/** The cost of being shut into less room than one's length. */
const TRAPPED = 200;

/** How a searching rival plays. */
interface Style {
  /** The most moves that it looks ahead. */
  readonly depth: number;
  /** The worth of being nearer to every cell. More makes it crowd the other snake. */
  readonly territory: number;
  /** The points that it would give up to go straight on. */
  readonly inertia: number;
}

/** Alpha-beta search, in which the other snake is assumed to know each move and to answer best. */
class Search {
  /** The cells that it may still flood. */
  work = WORK_A_MOVE;
  private readonly position: Position;
  private readonly territory: number;
  private readonly own: Runner;
  private readonly other: Runner | undefined;
  private readonly ownDistances: Int16Array;
  private readonly otherDistances: Int16Array;

  constructor(position: Position, own: Runner, territory: number) {
    this.territory = territory;
    this.position = position;
    this.own = own;
    this.other = position.runners.find((runner) => runner !== own);
    this.ownDistances = new Int16Array(position.lawn.area);
    this.otherDistances = new Int16Array(position.lawn.area).fill(UNREACHED);
  }

  /** The worth of going one way on a move, looking on to move `last`, if it lies within the bounds. */
  worthOf(way: Direction, move: number, last: number, least: number, most: number): number {
    const { position, own, other } = this;
    const answers = other ? position.openWays(other, move) : [];
    const gain = this.mealWorth(own, way, move);
    const headOn = Math.sign(own.score - (other?.score ?? 0)) * (WIN - move) || -DRAW;
    const undo = position.advance(own, way, move);
    let worst = other ? WIN - move : gain + this.best(move, last, least - gain, most - gain);
    for (const answer of answers) {
      if (!other || worst <= least) break;
      const loss = this.mealWorth(other, answer, move);
      const meetsHead = position.lawn.beyond(headOf(other), answer) === headOf(own);
      // A snake that eats keeps its tail where it is.
      if (meetsHead || (loss > 0 && other.trail.at(-other.length) === headOf(own))) {
        worst = Math.min(worst, meetsHead ? headOn : move - WIN);
        continue;
      }
      const net = gain - loss;
      const undoAnswer = position.advance(other, answer, move);
      worst = Math.min(
        worst,
        net + this.best(move, last, least - net, Math.min(most, worst) - net),
      );
      undoAnswer();
    }
    undo();
    return worst;
  }

  /** The worth of the position after some moves. */
  private best(made: number, last: number, least: number, most: number): number {
    if (this.work <= 0) return 0;
    if (made === last) return this.judge(made);
    let best = made - WIN;
    for (const way of this.position.openWays(this.own, made + 1)) {
      best = Math.max(best, this.worthOf(way, made + 1, last, Math.max(least, best), most));
      if (best >= most) break;
    }
    return best;
  }

  private mealWorth(runner: Runner, way: Direction, move: number): number {
    const prize = this.position.prizeOn(this.position.lawn.beyond(headOf(runner), way));
    return prize ? pointsOn(move, prize) * PATIENCE ** move : 0;
  }

  /** The cost of a runner's lack of room. It leaves the runner's distances filled in. */
  private cramp(runner: Runner, made: number, distances: Int16Array): number {
    const { lawn, freeAt } = this.position;
    this.work -= lawn.area;
    const room = lawn.flood(headOf(runner), freeAt, made, distances);
    return room < runner.length && room < lawn.area - 1 ? TRAPPED * (2 - room / runner.length) : 0;
  }

  /** The worth of the apples that a runner reaches first. It can only make for one at a time. */
  private prospects(made: number, near: Int16Array, far: Int16Array): number {
    let best = 0;
    let all = 0;
    for (const prize of this.position.prizes) {
      const distance = near[prize.cell] ?? UNREACHED;
      if (prize.isEaten || distance >= (far[prize.cell] ?? UNREACHED)) continue;
      const worth = pointsOn(made + distance, prize) * PATIENCE ** (made + distance);
      best = Math.max(best, worth);
      all += worth;
    }
    return NEAREST_SHARE * best + OTHERS_SHARE * (all - best);
  }

  private judge(made: number): number {
    const { own, other, ownDistances: mine, otherDistances: theirs } = this;
    const room = (other ? this.cramp(other, made, theirs) : 0) - this.cramp(own, made, mine);
    let nearer = 0;
    for (let cell = 0; cell < mine.length; cell++) {
      nearer += Math.sign((theirs[cell] ?? 0) - (mine[cell] ?? 0));
    }
    const apples = this.prospects(made, mine, theirs) - this.prospects(made, theirs, mine);
    return room + apples + (this.territory * nearer) / mine.length;
  }
}

/** A rival that looks one move further at a time, until its depth or its work runs out. */
export function searchMove(
  position: Position,
  own: Runner,
  { depth, territory, inertia }: Style,
): Direction {
  const search = new Search(position, own, territory);
  let ways = position.openWays(own, 1);
  for (let last = 1; last <= depth && ways.length > 1; last++) {
    let best = { way: own.direction, worth: -Infinity };
    for (const way of ways) {
      const bonus = way === own.direction ? inertia : 0;
      const worth = bonus + search.worthOf(way, 1, last, best.worth - bonus, Infinity);
      if (worth > best.worth) best = { way, worth };
    }
    // A search that was cut short has not weighed every move, so the one before it stands.
    if (search.work <= 0) break;
    ways = [best.way, ...ways.filter((way) => way !== best.way)];
  }
  return ways[0] ?? own.direction;
}

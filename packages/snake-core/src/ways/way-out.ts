import { DIRECTIONS, type Direction } from '../board.js';
import { steer } from '../game.js';
import { Lawn, UNREACHED } from './lawn.js';
import { createPlayback, type GameRecord } from './playback.js';
import type { Round } from './round.js';
import { playMove } from './rules.js';

/** The last point at which a lost game could be saved, and how. */
export interface WayOut {
  /** How many of the game's moves stand. The one after them was the mistake. */
  readonly after: number;
  /** The moves from there until the snake can follow its tail for ever, or has won. */
  readonly route: readonly Direction[];
  /** Whether every later position was proved lost, and not just given up on. */
  readonly isProved: boolean;
}

/** The work allowed for one position and for a whole game, in cells examined. */
const WORK_A_POSITION = 1_500_000;
const WORK_A_GAME = 20_000_000;

/** A depth-first search by the real rules, and so with the apples that the seed really deals. */
class Escape {
  /** The cells that it may still examine. */
  work = 0;
  private readonly lawn: Lawn;
  private readonly distances: Int16Array;

  constructor(round: Round) {
    this.lawn = new Lawn(round);
    this.distances = new Int16Array(this.lawn.area);
  }

  /** A route of at least one move to safety, or null if there is none or the work runs out. */
  from(round: Round): Direction[] | null {
    if (this.isDoomed(round)) return null;
    const options = this.optionsIn(round);
    const safe = options.find(({ next }) => this.isSafe(next));
    if (safe) return [safe.direction];
    for (const { direction, next } of options) {
      const rest = this.work > 0 ? this.from(next) : null;
      if (rest) return [direction, ...rest];
    }
    return null;
  }

  /** The shortest route to the apple, if the snake is safe at its end. */
  toApple(round: Round): Direction[] {
    const { lawn, distances } = this;
    const [apple] = round.apples;
    lawn.flood(lawn.cellOf(round.snakes[0].body[0]), lawn.freeTimes(round), 0, distances);
    if (!apple || distances[lawn.cellOf(apple)] === UNREACHED) return [];
    const route = lawn.routeTo(lawn.cellOf(apple), distances);
    const end = follow(round, route);
    return end.snakes[0].body.length > round.snakes[0].body.length && this.isSafe(end) ? route : [];
  }

  /** The moves that do not crash. Those that hug an edge come first, since they waste least room. */
  private optionsIn(round: Round): { direction: Direction; next: Round }[] {
    const { lawn } = this;
    const [snake] = round.snakes;
    const freeAt = lawn.freeTimes(round);
    const roomAround = (direction: Direction): number => {
      const cell = lawn.beyond(lawn.cellOf(snake.body[0]), direction);
      return DIRECTIONS.filter((way) => freeAt[lawn.beyond(cell, way)] === 0).length;
    };
    return DIRECTIONS.filter((direction) => steer(snake, direction) === direction)
      .map((direction) => ({ direction, next: playMove(round, [direction]) }))
      .filter(({ next }) => next.status !== 'crashed')
      .sort((a, b) => roomAround(a.direction) - roomAround(b.direction));
  }

  /** Floods the cells that are free now, and gives their number. */
  private floodRoom(round: Round, blocked: Int16Array): number {
    const { lawn } = this;
    this.work -= lawn.area;
    const walls = blocked.map((time) => (time > 0 ? UNREACHED : 0));
    return lawn.flood(lawn.cellOf(round.snakes[0].body[0]), walls, 0, this.distances);
  }

  /** The distances of the reached cells beside one, by the last flood. */
  private reachedBeside(cell: number): number[] {
    return DIRECTIONS.map((way) => this.distances[this.lawn.beyond(cell, way)] ?? UNREACHED).filter(
      (distance) => distance !== UNREACHED,
    );
  }

  /** Whether free cells with no apple join the head to the tail, which makes a loop to circle. */
  private isSafe(round: Round): boolean {
    const { body } = round.snakes[0];
    if (round.status !== 'playing' || body.length === 1) return round.status !== 'crashed';
    const blocked = this.lawn.freeTimes(round);
    for (const apple of round.apples) blocked[this.lawn.cellOf(apple)] = 1;
    this.floodRoom(round, blocked);
    // A snake of two cannot turn straight back to its tail, so it has to go round.
    const nearest = body.length === 2 ? 1 : 0;
    const tail = this.lawn.cellOf(body.at(-1) ?? body[0]);
    return this.reachedBeside(tail).some((distance) => distance >= nearest);
  }

  /** Whether the head must use up its room before any segment round that room has moved away. */
  private isDoomed(round: Round): boolean {
    const { body } = round.snakes[0];
    const room = this.floodRoom(round, this.lawn.freeTimes(round));
    if (body.length + room === this.lawn.area) return false;
    const inTime = body.slice(-(room + 1));
    return inTime.every((point) => this.reachedBeside(this.lawn.cellOf(point)).length === 0);
  }
}

function follow(round: Round, route: readonly Direction[]): Round {
  return route.reduce((now, direction) => playMove(now, [direction]), round);
}

/**
 * Searches back from the crash of a standard game for the last position that has a way out. It is
 * null for any other game, and if the search's fixed amount of work finds none.
 */
export function findWayOut(record: GameRecord): WayOut | null {
  if (record.setup.way !== 'standard' || record.setup.seed === null) return null;
  const { at } = createPlayback(record);
  const end = at(Infinity);
  if (end.status !== 'crashed') return null;

  const escape = new Escape(end);
  let isProved = true;
  for (let after = end.steps - 1, work = WORK_A_GAME; after >= 0 && work > 0; after--) {
    const round = at(after);
    // The share shrinks with what is left, so that a long way back is never cut short.
    const share = Math.min(WORK_A_POSITION, work / 16);
    escape.work = share;
    const route = escape.from(round);
    if (route)
      return { after, route: [...route, ...escape.toApple(follow(round, route))], isProved };
    isProved &&= escape.work > 0;
    work -= share - escape.work;
  }
  return null;
}

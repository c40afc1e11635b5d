import { appleColour } from '../../apple.js';
import { DIRECTIONS, opposite, type Direction } from '../../board.js';
import { APPLE_POINTS } from '../../scoreboard.js';
import { Lawn } from '../lawn.js';
import type { Field } from '../round.js';

/** A snake in a search. */
export interface Runner {
  /** Every cell that it has lain on, with the head last. */
  readonly trail: number[];
  length: number;
  direction: Direction;
  score: number;
}

/** An apple that lay on the board when the search began. */
interface Prize {
  readonly cell: number;
  readonly lifeTime: number;
  isEaten: boolean;
}

/** What an apple scores if it is eaten on a move of the search, counting from 1. */
export function pointsOn(move: number, { lifeTime }: Prize): number {
  return APPLE_POINTS[appleColour({ lifeTime: lifeTime + move - 1 })];
}

/** The cell of a runner's head. */
export function headOf({ trail }: Runner): number {
  return trail[trail.length - 1] ?? 0;
}

/**
 * A position that a search changes in place. No apple is replaced, since nobody can know where.
 * Invariant: `freeAt` holds the first move of the search on which a head may enter each cell.
 */
export class Position {
  readonly lawn: Lawn;
  readonly freeAt: Int16Array;
  readonly runners: readonly Runner[];
  readonly prizes: readonly Prize[];

  constructor(field: Field) {
    const lawn = new Lawn(field);
    this.lawn = lawn;
    this.freeAt = lawn.freeTimes(field);
    this.runners = field.snakes.map(({ body, direction, scoreboard: { score } }) => {
      const trail = body.map((point) => lawn.cellOf(point)).reverse();
      return { trail, length: body.length, direction, score };
    });
    this.prizes = field.apples.map((apple) => ({
      cell: lawn.cellOf(apple),
      lifeTime: apple.lifeTime,
      isEaten: false,
    }));
  }

  /** The snake at an index. It throws a `RangeError` if there is none. */
  runner(index: number): Runner {
    const runner = this.runners[index];
    if (!runner) throw new RangeError(`this game has no snake ${index}`);
    return runner;
  }

  /** The ways that a runner can go on a move without meeting a wall or a body as it lies now. */
  openWays(runner: Runner, move: number): Direction[] {
    const head = headOf(runner);
    return DIRECTIONS.filter((way) => {
      const cell = this.lawn.beyond(head, way);
      const isBack = runner.length > 1 && way === opposite(runner.direction);
      return !isBack && (this.freeAt[cell] ?? Infinity) <= move;
    });
  }

  /** The apple on a cell, if it is still there. */
  prizeOn(cell: number): Prize | undefined {
    return this.prizes.find((prize) => prize.cell === cell && !prize.isEaten);
  }

  /** Moves a runner, and gives a function that moves it back. */
  advance(runner: Runner, way: Direction, move: number): () => void {
    const { direction, score } = runner;
    const cell = this.lawn.beyond(headOf(runner), way);
    const wasFreeAt = this.freeAt[cell] ?? 0;
    const prize = this.prizeOn(cell);
    if (prize) {
      prize.isEaten = true;
      runner.score += pointsOn(move, prize);
      this.delay(runner, runner.length++, 1);
    }
    runner.trail.push(cell);
    runner.direction = way;
    this.freeAt[cell] = move + runner.length;
    return () => {
      this.freeAt[cell] = wasFreeAt;
      runner.trail.pop();
      runner.direction = direction;
      runner.score = score;
      if (!prize) return;
      prize.isEaten = false;
      this.delay(runner, --runner.length, -1);
    };
  }

  /** Changes the time at which a runner's newest segments move away. */
  private delay({ trail }: Runner, segments: number, moves: number): void {
    for (const cell of trail.slice(-segments)) this.freeAt[cell] = (this.freeAt[cell] ?? 0) + moves;
  }
}

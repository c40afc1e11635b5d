import { createRandom } from '@sprout-arcade/random';
import { DIRECTIONS, type Direction } from '../../board.js';
import { steer } from '../../game.js';
import { UNREACHED, type Lawn } from '../lawn.js';
import type { Field } from '../round.js';

/** A move that does not crash at once, and what lies beyond it. */
interface Option {
  readonly direction: Direction;
  /** The moves from there to the nearest apple. */
  readonly distance: number;
  /** How many cells can be reached from there, up to the snake's length. */
  readonly room: number;
  /** Whether the other head could move to the same cell. */
  readonly isContested: boolean;
}

/** How often the easy rival lets an apple wait, and goes straight on. */
const DAWDLING = 0.3;

function optionsOf(field: Field, index: number, lawn: Lawn): Option[] {
  const snake = field.snakes[index] ?? field.snakes[0];
  const freeAt = lawn.freeTimes(field);
  const distances = new Int16Array(lawn.area);
  const contested = field.snakes
    .filter((other) => other !== snake)
    .flatMap(({ body }) => DIRECTIONS.map((way) => lawn.beyond(lawn.cellOf(body[0]), way)));

  return DIRECTIONS.flatMap((direction) => {
    const cell = lawn.beyond(lawn.cellOf(snake.body[0]), direction);
    if (steer(snake, direction) !== direction || (freeAt[cell] ?? UNREACHED) > 1) return [];
    const room = Math.min(lawn.flood(cell, freeAt, 1, distances), snake.body.length);
    const distance = Math.min(...field.apples.map((apple) => distances[lawn.cellOf(apple)] ?? 0));
    return [{ direction, distance, room, isContested: contested.includes(cell) }];
  });
}

/** The easy rival: it makes for the nearest apple, dawdles, and does not notice a dead end. */
export function carelessMove(field: Field, index: number, lawn: Lawn): Direction {
  const { body, direction } = field.snakes[index] ?? field.snakes[0];
  // Chance comes from the position, so the same position always has the same move.
  const dawdles = createRandom(field.steps * lawn.area + lawn.cellOf(body[0])).chance(DAWDLING);
  const delay = (option: Option): number =>
    dawdles && option.direction === direction ? -1 : option.distance;
  const [best] = optionsOf(field, index, lawn).sort(
    (a, b) => Number(a.isContested) - Number(b.isContested) || delay(a) - delay(b),
  );
  return best?.direction ?? direction;
}

/** The medium rival: the shortest path to an apple that leaves it room, clear of the other head. */
export function cautiousMove(field: Field, index: number, lawn: Lawn): Direction {
  const [best] = optionsOf(field, index, lawn).sort(
    (a, b) =>
      b.room - a.room || Number(a.isContested) - Number(b.isContested) || a.distance - b.distance,
  );
  return best?.direction ?? (field.snakes[index] ?? field.snakes[0]).direction;
}

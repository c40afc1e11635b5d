import { createRandom } from '@sprout-arcade/random';
import { DIRECTIONS, type Direction } from '../../board.js';
import { headOf, type Position, type Runner } from './position.js';

/** A rival that dawdles goes straight on past the apples, for this many moves at a time. */
const SPELL = 3;

/** Whether a rival that dawdles for a share of the time does so now. */
export function isDawdling({ lawn, prizes }: Position, steps: number, share: number): boolean {
  // Chance comes from the position, so the same position always has the same move.
  const seed = Math.floor(steps / SPELL) * lawn.area + (prizes[0]?.cell ?? 0);
  return createRandom(seed).chance(share);
}

/** A rival that makes for the nearest apple, unless it dawdles, and does not notice a dead end. */
export function carelessMove(position: Position, own: Runner, dawdles: boolean): Direction {
  const { lawn, freeAt, prizes, runners } = position;
  const contested = runners
    .filter((runner) => runner !== own)
    .flatMap((other) => DIRECTIONS.map((way) => lawn.beyond(headOf(other), way)));

  const distances = new Int16Array(lawn.area);
  const options = position.openWays(own, 1).map((way) => {
    const cell = lawn.beyond(headOf(own), way);
    lawn.flood(cell, freeAt, 1, distances);
    const distance = Math.min(...prizes.map((prize) => distances[prize.cell] ?? 0));
    const delay = dawdles && way === own.direction ? -1 : distance;
    return { way, delay, risk: Number(contested.includes(cell)) };
  });
  options.sort((a, b) => a.risk - b.risk || a.delay - b.delay);
  return options[0]?.way ?? own.direction;
}

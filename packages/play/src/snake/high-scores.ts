import { AUTOPILOT_NAMES, EDGES } from '@sprout-arcade/snake-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../format.js';
import type { Host } from '../host.js';
import { openSlot, type Slot } from '../slot.js';
import { SIZES } from './settings.js';
import type { Setup } from './setup.js';

/** The games whose scores can fairly be compared. */
export interface Contest extends Omit<Setup, 'seed'> {
  /** Null for an autopilot, which plays the same at any speed. */
  readonly speed: number | null;
}

/** The best game of one contest. */
export interface HighScore extends Contest {
  readonly score: number;
  readonly steps: number;
}

/** The contest that a game counts for, if played at this speed. */
export function contestOf({ player, size, edges, day }: Setup, speed: number): Contest {
  return { player, size, edges, day, speed: player === 'person' ? speed : null };
}

/** The high score of a contest, if it has one. */
export function bestOf(scores: readonly HighScore[], contest: Contest): HighScore | undefined {
  const fields = ['player', 'size', 'edges', 'day', 'speed'] as const;
  return scores.find((entry) => fields.every((field) => entry[field] === contest[field]));
}

/**
 * The scores with a game at their head, if it sets a record: more points, or as many in fewer
 * moves. Otherwise they are returned as they are.
 */
export function withScore(scores: readonly HighScore[], game: HighScore): readonly HighScore[] {
  const best = bestOf(scores, game);
  const lead = best ? game.score - best.score || best.steps - game.steps : game.score;
  return lead > 0 ? [game, ...scores.filter((entry) => entry !== best)] : scores;
}

/** The stored scores, with any better ones that storage has refused. */
export function mergeScores(
  stored: readonly HighScore[] | null,
  known: readonly HighScore[],
): readonly HighScore[] {
  return known.reduceRight(withScore, stored ?? []);
}

/** Where high scores are kept, the newest first. */
export function openHighScores(host: Host): Slot<readonly HighScore[]> {
  const entry = z.object({
    player: z.enum(['person', ...AUTOPILOT_NAMES]),
    size: z.enum(SIZES),
    edges: z.enum(EDGES),
    day: z.nullable(z.iso.date()),
    speed: z.nullable(z.int()),
    score: z.int(),
    steps: z.int(),
  });
  return openSlot(host, 'snake-scores.json', jsonFormat<readonly HighScore[]>(z.array(entry)));
}

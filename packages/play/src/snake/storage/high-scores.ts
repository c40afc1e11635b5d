import { AUTOPILOT_NAMES, EDGES } from '@sprout-arcade/snake-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { StoredFormat } from '../../stored-format.js';
import type { SnakeSetup } from '../control/setup.js';
import { sizeOf, SIZES, type Size } from './settings.js';

/** The standard games whose scores can fairly be compared. */
export interface ScoreCategory extends Pick<SnakeSetup, 'player' | 'edges' | 'day'> {
  readonly size: Size;
  /** Null for an autopilot, which plays the same at any speed. */
  readonly speed: number | null;
}

/** The best game of one category. */
export interface HighScore extends ScoreCategory {
  readonly score: number;
  readonly steps: number;
}

/** The category that a standard game counts for at a speed. Any other game has none. */
export function categoryOf(setup: SnakeSetup, speed: number): ScoreCategory | null {
  const { player, way, board, edges, day, practice } = setup;
  const size = SIZES.find((each) => each === sizeOf(board));
  if (way !== 'standard' || practice || !size) return null;
  return { player, size, edges, day, speed: player === 'person' ? speed : null };
}

/** The high score of a category, if it has one. */
export function bestOf(
  scores: readonly HighScore[],
  category: ScoreCategory,
): HighScore | undefined {
  const fields = ['player', 'size', 'edges', 'day', 'speed'] as const;
  return scores.find((entry) => fields.every((field) => entry[field] === category[field]));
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

/** The stored high scores, the newest first. An import keeps the better game of each category. */
export function scoresFormat(): StoredFormat<readonly HighScore[]> {
  const entry = z.object({
    player: z.enum(['person', ...AUTOPILOT_NAMES]),
    size: z.enum(SIZES),
    edges: z.enum(EDGES),
    day: z.nullable(z.iso.date()),
    speed: z.nullable(z.int()),
    score: z.int(),
    steps: z.int(),
  });
  return {
    ...jsonFormat<readonly HighScore[]>(z.array(entry)),
    kind: 'scores',
    names: /^snake-scores\.json$/,
    merge: mergeScores,
  };
}

/** Where high scores are kept. */
export function openHighScores(host: Host): Slot<readonly HighScore[]> {
  return openSlot(host, 'snake-scores.json', scoresFormat());
}

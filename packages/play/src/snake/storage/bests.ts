import { EDGES, type Edges } from '@sprout-arcade/snake-core';
import { gardenSetup, starsOf, startRound, WAYS } from '@sprout-arcade/snake-core/ways';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { StoredFormat } from '../../stored-format.js';
import type { SnakeSetup } from '../control/setup.js';
import { sizeOf } from './settings.js';

/** The games by hand that can fairly be compared. Ways and gardens of a later release are kept too. */
export interface BestCategory {
  readonly way: string;
  /** A garden's id, or a lawn's size. */
  readonly place: string;
  readonly edges: Edges;
  readonly day: string | null;
  /** Null in a garden, where only the moves count. */
  readonly speed: number | null;
}

/** The best game of one category, with the moves that make it a ghost. */
export interface Best extends BestCategory {
  readonly score: number;
  readonly steps: number;
  /** A link's code, or a replay file's text if the game is too long for that. */
  readonly replay: string;
}

/** The name that bests are stored under. */
export const BESTS_NAME = 'snake-bests.json';

/** The category that a game counts for at a speed. A duel, practice and an autopilot have none. */
export function bestCategoryOf(setup: SnakeSetup, speed: number): BestCategory | null {
  const { player, way, garden, board, edges, day, practice } = setup;
  if (player !== 'person' || practice || WAYS[way].snakes > 1) return null;
  return { way, place: garden ?? sizeOf(board), edges, day, speed: garden ? null : speed };
}

/** The best game of a category, if it has one. */
export function bestIn(bests: readonly Best[], category: BestCategory): Best | undefined {
  const fields = ['way', 'place', 'edges', 'day', 'speed'] as const;
  return bests.find((entry) => fields.every((field) => entry[field] === category[field]));
}

/** Whether a game is better than another: in a garden by fewer moves, and elsewhere by points first. */
export function beats(game: Omit<Best, 'replay'>, other: Best | undefined): boolean {
  if (!other) return game.score > 0;
  const [morePoints, fewerMoves] = [game.score - other.score, other.steps - game.steps];
  return (game.way === 'garden' ? fewerMoves || morePoints : morePoints || fewerMoves) > 0;
}

/** The best game by hand on a setup's lawn or in its garden, at any speed. A daily game needs its day. */
export function ghostFor(bests: readonly Best[], setup: SnakeSetup): Best | undefined {
  const { way, garden, board, edges, day } = setup;
  return bests
    .filter((best) => best.way === way && best.place === (garden ?? sizeOf(board)))
    .filter((best) => best.edges === edges && (day === null || best.day === day))
    .reduce<Best | undefined>((top, best) => (beats(best, top) ? best : top), undefined);
}

/** The stars earned in a garden, from 0 to 3. */
export function starsIn(bests: readonly Best[], garden: string): number {
  const best = bests.find(({ way, place }) => way === 'garden' && place === garden);
  if (!best) return 0;
  return starsOf({ ...startRound(gardenSetup(garden)), status: 'won', steps: best.steps });
}

/** Two lists as one, with the better game of each category. New ones come first. */
export function mergeBests(mine: readonly Best[] | null, theirs: readonly Best[]): readonly Best[] {
  return theirs.reduceRight((bests, game) => {
    const best = bestIn(bests, game);
    return beats(game, best) ? [game, ...bests.filter((entry) => entry !== best)] : bests;
  }, mine ?? []);
}

/** The stored bests, the newest first. Stars are worked out from a garden's. */
export function bestsFormat(): StoredFormat<readonly Best[]> {
  const entry = z.object({
    way: z.string(),
    place: z.string(),
    edges: z.enum(EDGES),
    day: z.nullable(z.iso.date()),
    speed: z.nullable(z.int()),
    score: z.int(),
    steps: z.int(),
    replay: z.string(),
  });
  return {
    ...jsonFormat<readonly Best[]>(z.array(entry)),
    kind: 'scores',
    names: /^snake-bests\.json$/,
    merge: mergeBests,
  };
}

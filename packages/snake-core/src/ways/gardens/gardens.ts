import type { Round, Setup } from '../round.js';
import { GATE_LEVELS } from './levels/gates.js';
import { HEDGE_LEVELS } from './levels/hedges.js';
import { MIXED_LEVELS } from './levels/mixed.js';
import { ONE_WAY_LEVELS } from './levels/one-way.js';
import { PORTAL_LEVELS } from './levels/portals.js';
import { readMap, type GardenLayout } from './map.js';

/** A released garden never changes, since replays and links name it by its id alone. */
const LEVELS = [
  ...HEDGE_LEVELS,
  ...ONE_WAY_LEVELS,
  ...GATE_LEVELS,
  ...PORTAL_LEVELS,
  ...MIXED_LEVELS,
];

/** The id of a garden that comes with the game. */
export type GardenId = (typeof LEVELS)[number]['id'];

/** A short level with a fixed run of apples. */
export interface Garden extends GardenLayout {
  readonly id: GardenId;
  /** The fewest moves that clear it, which earn three stars. */
  readonly par: number;
  /** The most moves that earn two stars. */
  readonly twoStars: number;
  /** Moves that clear it in par. */
  readonly solution: string;
}

/** How many times par earns two stars. */
const TWO_STAR_MARGIN = 1.3;

/** Every garden, in the order in which they teach. */
export const GARDENS: readonly Garden[] = /* @__PURE__ */ LEVELS.map(({ id, map, solution }) => ({
  id,
  ...readMap(map),
  par: solution.length,
  twoStars: Math.ceil(solution.length * TWO_STAR_MARGIN),
  solution,
}));

/** The garden with an id. It throws a `RangeError` if there is none. */
export function gardenNamed(id: string | undefined): Garden {
  const garden = GARDENS.find((each) => each.id === id);
  if (!garden) throw new RangeError(`there is no garden "${String(id)}"`);
  return garden;
}

/** The setup that plays a garden. */
export function gardenSetup(id: string): Setup {
  return { way: 'garden', garden: id, board: gardenNamed(id).board, edges: 'walls', seed: null };
}

/** The stars that a game has earned: from 1 to 3 for a cleared garden, and otherwise 0. */
export function starsOf({ setup, status, steps }: Round): number {
  if (setup.way !== 'garden' || status !== 'won') return 0;
  const { par, twoStars } = gardenNamed(setup.garden);
  return 1 + Number(steps <= twoStars) + Number(steps <= par);
}

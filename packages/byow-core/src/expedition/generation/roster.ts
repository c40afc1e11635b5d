import { createRandom } from '@sprout-arcade/random';
import { kindsOf } from '../../content/definition.js';
import { CREATURES, type CreatureKind } from '../../content/expedition/creatures.js';
import { ROSTER } from '../../content/expedition/floors.js';
import { SIDE_PLACES, type PlaceKind } from '../../content/expedition/places.js';
import type { LayoutKind } from '../state.js';
import { LAYOUTS } from './layouts.js';

/** What a seed draws for a whole run. */
export interface Roster extends Readonly<Record<keyof typeof ROSTER, readonly CreatureKind[]>> {
  /** The first keeps the last seed, and the second any lair. */
  readonly guardians: readonly CreatureKind[];
  /** Floors take these in turn, so that none is like the one above. */
  readonly layouts: readonly LayoutKind[];
  readonly places: readonly PlaceKind[];
}

/** Seeds stop short of this bit, so setting it gives a stream that no floor uses. */
const ROSTER_BIT = 1n << 63n;

/** The creatures, layouts and set pieces of a seed. */
export function rosterOf(seed: string): Roster {
  const random = createRandom(BigInt(seed) | ROSTER_BIT);
  const draw = (tier: string): CreatureKind[] =>
    random.shuffle(kindsOf(CREATURES).filter((kind) => CREATURES[kind].tier === tier));
  return {
    early: draw('early').slice(0, ROSTER.early),
    middle: draw('middle').slice(0, ROSTER.middle),
    late: draw('late').slice(0, ROSTER.late),
    guardians: draw('guardian'),
    layouts: random.shuffle(kindsOf(LAYOUTS)),
    places: random.shuffle(SIDE_PLACES),
  };
}

import type { RandomState } from '@sprout-arcade/random';
import type { CharmKind } from '../content/expedition/charms.js';
import type { CreatureKind } from '../content/expedition/creatures.js';
import type { PlaceKind } from '../content/expedition/places.js';
import type { SeedKind } from '../content/expedition/seeds.js';
import type { ThingKind } from '../content/expedition/things.js';
import type { Hazard, Traits } from '../content/expedition/traits.js';
import type { Direction } from '../map/direction.js';
import type { Grid } from '../map/grid.js';
import type { Position } from '../world.js';
import type { Creature, Hero } from './bodies.js';
import type { Setup } from './setup.js';

/** A kind of floor plan. */
export type LayoutKind = 'halls' | 'caves' | 'ruins';

/** Something that stays where it is. None is solid, and a cell holds at most one. */
export interface Thing extends Position {
  readonly kind: ThingKind;
  /** Whether the player knows of it. */
  readonly isSeen: boolean;
  /** The kind of a `seed` or a `sprout`. */
  readonly seed?: SeedKind;
  /** How many seeds lie here, or the turns that `honey` has left. */
  readonly count?: number;
  /** What a `sign` stands before. */
  readonly place?: PlaceKind;
  /** Every charm, in the order in which a shrine or chest offers those that the hero lacks. */
  readonly charms?: readonly CharmKind[];
}

/** Some seeds of one kind, in a slot of the pack. */
export interface Stack {
  readonly seed: SeedKind;
  readonly count: number;
}

/** What can do harm: the hero's blow, a creature, a hazard, burning spores, or a plant's own force. */
export type Cause = 'hero' | CreatureKind | Hazard | 'blast' | 'plant';

/** How a run ended. */
export type Ending =
  { readonly kind: 'won' | 'abandoned' } | { readonly kind: 'died'; readonly cause: Cause };

/** One floor of a run's route. */
export interface Leg {
  readonly layout: LayoutKind;
  /** The turn on which the hero came. */
  readonly arrival: number;
  /** The set pieces that the hero chose to enter. */
  readonly places: readonly PlaceKind[];
}

/** What has been done so far, for the score and the field guide. */
export interface Tally {
  readonly defeated: number;
  /** The sum of what defeated creatures were worth. */
  readonly points: number;
  readonly guardians: readonly CreatureKind[];
  readonly seedsUsed: Readonly<Partial<Record<SeedKind, number>>>;
  /** The kinds that the player has seen, in order. */
  readonly metCreatures: readonly CreatureKind[];
  readonly metSeeds: readonly SeedKind[];
  readonly metCharms: readonly CharmKind[];
  readonly route: readonly Leg[];
}

/** The parts of a state that are replaced on each new floor. Cells are numbered as in a `Grid`. */
export interface Floor {
  /** The floor's number, from 1 at the top. */
  readonly depth: number;
  readonly layout: LayoutKind;
  /** The way that spores drift. */
  readonly draught: Direction;
  /** For each cell, its terrain's character code. */
  readonly ground: Uint8Array;
  /** Open where one can walk. */
  readonly grid: Grid;
  /** Open where one can see through. */
  readonly clear: Grid;
  /** For each cell, 1 more than the index in `places` of the set piece that holds it, or 0. */
  readonly zones: Uint8Array;
  /** The set pieces that may be declined. */
  readonly places: readonly PlaceKind[];
  /** The turns that fire or spores have left on each cell that has them. */
  readonly fire: ReadonlyMap<number, number>;
  readonly spores: ReadonlyMap<number, number>;
  readonly creatures: readonly Creature[];
  readonly nextId: number;
  readonly things: readonly Thing[];
  /** `ground` and `grid` as the player last saw them, and 0 where they never have. */
  readonly remembered: Uint8Array;
  readonly known: Grid;
  /** The random stream that builds floors. Play never uses it, so a seed fixes them all. */
  readonly builder: RandomState;
  /** The random stream for creatures' choices. */
  readonly dice: RandomState;
}

/** One moment of a run. It is never changed in place. Screens draw `viewOf` and `sceneOf`, never this. */
export interface State extends Floor {
  readonly setup: Setup;
  /** How many turns have passed. */
  readonly turn: number;
  readonly hero: Hero;
  /** The hero's own traits and those of the charms, added up. */
  readonly traits: Traits;
  readonly charms: readonly CharmKind[];
  readonly pack: readonly (Stack | null)[];
  readonly oil: number;
  readonly isLanternLit: boolean;
  readonly amber: number;
  readonly keys: number;
  /** For each cell, 1 if a lamp shines on it. */
  readonly lamplit: Uint8Array;
  /** For each cell, `IN_LINE`, `VISIBLE`, or 0 where something blocks the hero's line of sight. */
  readonly sight: Uint8Array;
  readonly tally: Tally;
  readonly ending: Ending | null;
}

/** A cell in the hero's line of sight that is too dark to see. */
export const IN_LINE = 1;
/** A cell that the hero sees. */
export const VISIBLE = 2;

import { CREATURES, type Attack, type CreatureKind } from './content/creatures.js';
import type { Position } from './world.js';

/** What a creature can be doing. */
export const MOODS = ['idle', 'hunting', 'fleeing'] as const;

/** One creature on a floor. */
export interface Creature extends Position {
  /** Unique on this floor. */
  readonly id: number;
  readonly kind: CreatureKind;
  readonly health: number;
  readonly mood: (typeof MOODS)[number];
  /** The turns that it will let pass before it acts again. */
  readonly rest: number;
  /** The attack that it has wound up, which lands on the cells of `aim` when it next acts. */
  readonly windUp: Attack | null;
  readonly aim: readonly Position[];
  /** Coins that it has stolen. */
  readonly loot: number;
  /** Whether a player has ever seen it. */
  readonly isSpotted: boolean;
}

/** A creature in full health that has noticed no one. */
export function createCreature(id: number, kind: CreatureKind, { x, y }: Position): Creature {
  const { health } = CREATURES[kind];
  return {
    id,
    kind,
    x,
    y,
    health,
    mood: 'idle',
    rest: 0,
    windUp: null,
    aim: [],
    loot: 0,
    isSpotted: false,
  };
}

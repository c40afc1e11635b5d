import type { Position } from './world.js';

/**
 * The ways to harm a player. `bite` and `steal` land at once on the next cell. The rest are wound up a
 * turn ahead, over cells that are shown: `spit` and `charge` down a line, and `slam` all around.
 */
export const ATTACKS = ['bite', 'steal', 'spit', 'charge', 'slam'] as const;

/** A way to harm a player. */
export type Attack = (typeof ATTACKS)[number];

/** All that sets one kind of creature apart. The rules name no kind but the Warden, who bars the seed. */
export interface Species {
  readonly health: number;
  readonly damage: number;
  /** Won by defeating it. */
  readonly coins: number;
  readonly gait: 'flutter' | 'chase' | 'rooted';
  /** It uses the first that can reach. */
  readonly attacks: readonly Attack[];
  /** The turns that it rests after a step, and after an attack. */
  readonly rests: readonly [afterStep: number, afterAttack: number];
  /** It notices a player this many steps away, even round corners. */
  readonly smell?: number;
  /** It will not step into lamplight, and is helpless when caught in it. */
  readonly shunsLight?: boolean;
}

const SPECIES = {
  moth: { health: 3, damage: 2, coins: 1, gait: 'flutter', attacks: ['bite'], rests: [0, 0] },
  rat: {
    health: 5,
    damage: 2,
    coins: 2,
    gait: 'chase',
    attacks: ['bite'],
    rests: [0, 0],
    smell: 16,
  },
  slug: { health: 11, damage: 4, coins: 3, gait: 'chase', attacks: ['bite'], rests: [1, 1] },
  puffball: { health: 8, damage: 4, coins: 3, gait: 'rooted', attacks: ['spit'], rests: [0, 1] },
  beetle: { health: 20, damage: 7, coins: 4, gait: 'chase', attacks: ['charge'], rests: [0, 2] },
  magpie: {
    health: 7,
    damage: 2,
    coins: 4,
    gait: 'chase',
    attacks: ['steal', 'bite'],
    rests: [0, 0],
  },
  shade: {
    health: 24,
    damage: 5,
    coins: 5,
    gait: 'chase',
    attacks: ['bite'],
    rests: [0, 0],
    smell: 10,
    shunsLight: true,
  },
  warden: {
    health: 120,
    damage: 11,
    coins: 0,
    gait: 'chase',
    attacks: ['slam', 'charge'],
    rests: [0, 2],
  },
} as const satisfies Record<string, Species>;

/** A stable code for a kind of creature. It is also the kind of its tile. */
export type CreatureKind = keyof typeof SPECIES;

/** Every kind of creature. */
export const CREATURES: Readonly<Record<CreatureKind, Species>> = SPECIES;

/** What a creature is about. */
export const MOODS = ['idle', 'hunting', 'fleeing'] as const;

/** One creature on a floor. */
export interface Creature extends Position {
  /** Its own on this floor. */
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

import { mapDefinitions, type Glyph } from './definition.js';

/**
 * The ways to harm a player. `bite` and `steal` land at once on the next cell. The rest are wound up a
 * turn ahead, over cells that are shown: `spit` and `charge` down a line, and `slam` all around.
 */
export const ATTACKS = ['bite', 'steal', 'spit', 'charge', 'slam'] as const;

/** A way to harm a player. */
export type Attack = (typeof ATTACKS)[number];

/** How one kind of creature fights and moves. The rules name no kind but the Warden, who guards the seed. */
export interface Species {
  readonly health: number;
  readonly damage: number;
  /** The reward for defeating it. */
  readonly coins: number;
  readonly gait: 'flutter' | 'chase' | 'rooted';
  /** In order of preference: it uses the first that can reach its target. */
  readonly attacks: readonly Attack[];
  /** The turns that it rests after a step, and after an attack. */
  readonly rests: readonly [afterStep: number, afterAttack: number];
  /** It notices a player this many steps away, even round corners. */
  readonly smell?: number;
  /** It will not step into lamplight, and is helpless when caught in it. */
  readonly shunsLight?: boolean;
}

/** All that the rules know of one kind of creature. */
interface CreatureDefinition {
  readonly glyph: Glyph;
  /** How many live on each of the `FLOORS`, from the top, if it is of the standard size. */
  readonly perFloor: readonly [number, number, number, number, number];
  readonly species: Species;
}

const DEFINITIONS = {
  moth: {
    glyph: { character: 'm', description: 'moth', foreground: 0xe8dcc0 },
    perFloor: [2, 1, 1, 0, 0],
    species: { health: 3, damage: 2, coins: 1, gait: 'flutter', attacks: ['bite'], rests: [0, 0] },
  },
  rat: {
    glyph: { character: 'r', description: 'rat', foreground: 0xd9a27e },
    perFloor: [3, 3, 3, 2, 2],
    species: {
      health: 5,
      damage: 2,
      coins: 2,
      gait: 'chase',
      attacks: ['bite'],
      rests: [0, 0],
      smell: 16,
    },
  },
  slug: {
    glyph: { character: 's', description: 'slug', foreground: 0xc5dc5a },
    perFloor: [2, 2, 1, 2, 1],
    species: { health: 11, damage: 4, coins: 3, gait: 'chase', attacks: ['bite'], rests: [1, 1] },
  },
  puffball: {
    glyph: { character: 'p', description: 'puffball', foreground: 0xe59bff },
    perFloor: [0, 3, 2, 2, 3],
    species: { health: 8, damage: 4, coins: 3, gait: 'rooted', attacks: ['spit'], rests: [0, 1] },
  },
  beetle: {
    glyph: { character: 'b', description: 'beetle', foreground: 0xff8a4d },
    perFloor: [0, 0, 3, 3, 3],
    species: { health: 20, damage: 7, coins: 4, gait: 'chase', attacks: ['charge'], rests: [0, 2] },
  },
  magpie: {
    glyph: { character: 'v', description: 'magpie', foreground: 0x9db8ff },
    perFloor: [0, 1, 1, 1, 0],
    species: {
      health: 7,
      damage: 2,
      coins: 4,
      gait: 'chase',
      attacks: ['steal', 'bite'],
      rests: [0, 0],
    },
  },
  shade: {
    glyph: { character: 'g', description: 'shade', foreground: 0xc0a8ff },
    perFloor: [0, 0, 0, 3, 4],
    species: {
      health: 24,
      damage: 5,
      coins: 5,
      gait: 'chase',
      attacks: ['bite'],
      rests: [0, 0],
      smell: 10,
      shunsLight: true,
    },
  },
  warden: {
    glyph: { character: 'W', description: 'the Warden', foreground: 0xff5c5c },
    // It is not scattered with the rest, but placed beside the last seed.
    perFloor: [0, 0, 0, 0, 0],
    species: {
      health: 120,
      damage: 11,
      coins: 0,
      gait: 'chase',
      attacks: ['slam', 'charge'],
      rests: [0, 2],
    },
  },
} as const satisfies Record<string, CreatureDefinition>;

/** How many floors there are. The last seed lies on the lowest. */
export const FLOORS: number = DEFINITIONS.warden.perFloor.length;

/** A stable code for a kind of creature. It is also the kind of its tile. */
export type CreatureKind = keyof typeof DEFINITIONS;

/** The whole definition of every kind of creature. */
export const CREATURE_DEFINITIONS: Readonly<Record<CreatureKind, CreatureDefinition>> = DEFINITIONS;

/** How every kind of creature fights and moves. */
export const CREATURES: Readonly<Record<CreatureKind, Species>> = mapDefinitions(
  CREATURE_DEFINITIONS,
  ({ species }) => species,
);

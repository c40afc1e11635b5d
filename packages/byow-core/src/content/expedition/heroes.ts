import type { SeedKind } from './seeds.js';
import type { Traits } from './traits.js';

/** How one hero starts. */
export interface HeroDefinition {
  /** The key that chooses this hero in a key string. */
  readonly key: string;
  readonly traits: Partial<Traits>;
  /** How many kinds of seed the pack holds. */
  readonly slots: number;
  readonly seeds: readonly SeedKind[];
}

const USUAL = { strength: 4, sneak: 2, range: 6, lanternRadius: 6, darkSight: 3, oilUse: 1 };

const DEFINITIONS = {
  gardener: {
    key: 'G',
    traits: { ...USUAL, maxHealth: 30, seedDamage: 1, harvest: 15 },
    slots: 6,
    seeds: ['flame', 'thorn', 'puff', 'mend'],
  },
  knight: {
    key: 'K',
    traits: { ...USUAL, maxHealth: 38, strength: 5, range: 5, noise: 1 },
    slots: 4,
    seeds: ['vine', 'gust', 'spark'],
  },
  hunter: {
    key: 'H',
    traits: {
      ...USUAL,
      maxHealth: 34,
      healing: 3,
      seedTurns: 1,
      sneak: 3,
      range: 7,
      darkSight: 5,
      noise: -1,
    },
    slots: 5,
    seeds: ['grass', 'lure', 'frost', 'thorn'],
  },
} as const satisfies Record<string, HeroDefinition>;

/** A stable code for a hero. */
export type HeroKind = keyof typeof DEFINITIONS;

/** Every hero. */
export const HEROES: Readonly<Record<HeroKind, HeroDefinition>> = DEFINITIONS;

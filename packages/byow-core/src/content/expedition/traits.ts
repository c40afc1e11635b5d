/** What can harm or hinder anyone, hero or creature. */
export const HAZARDS = [
  'fire',
  'spores',
  'thorns',
  'traps',
  'spark',
  'frost',
  'water',
  'light',
  'collision',
  'fall',
] as const;

/** One of the `HAZARDS`. */
export type Hazard = (typeof HAZARDS)[number];

/** The figures that a hero starts with and that charms change. Creatures have them too. */
interface Stats {
  readonly maxHealth: number;
  /** The damage of a blow. */
  readonly strength: number;
  /** Taken off each blow received, which still does at least 1. */
  readonly armour: number;
  /** What a blow is multiplied by when its target is helpless or unaware. */
  readonly sneak: number;
  /** Added to a blow at a target that stands in light. */
  readonly litStrength: number;
  /** The cells by which a blow pushes a target that was unhurt. */
  readonly knockback: number;
  /** The damage taken by whoever bites or strikes this one. */
  readonly prickles: number;
  /** How far a seed can be thrown, in cells. */
  readonly range: number;
  /** Added to the damage of each seed that does any. */
  readonly seedDamage: number;
  /** Added to the turns for which a seed puts to sleep, stuns, freezes or holds. */
  readonly seedTurns: number;
  /** How far the lantern shines, in cells. */
  readonly lanternRadius: number;
  /** How far one sees without light, in cells. */
  readonly darkSight: number;
  /** The oil that the lantern burns in a turn. */
  readonly oilUse: number;
  /** Added to the distance from which creatures notice the hero. */
  readonly noise: number;
  /** Added to the healing of berries, seeds and stairs. */
  readonly healing: number;
  /** The health gained for each creature defeated. */
  readonly leech: number;
  /** The chance, in percent, that a defeated creature leaves a seed. */
  readonly harvest: number;
}

/** The name of one of the `Stats`. */
export type Stat = keyof Stats;

/** All that sets one hero or creature apart under the rules that they share. */
export interface Traits extends Stats {
  /** Hazards that do nothing to it. Whoever is immune to a fall flies, and to water swims. */
  readonly immune: readonly Hazard[];
  /** Hazards that do it double damage. Water and light harm only those who are weak to them. */
  readonly weak: readonly Hazard[];
}

/** Traits with nothing added. */
const NO_TRAITS: Traits = {
  maxHealth: 0,
  strength: 0,
  armour: 0,
  sneak: 0,
  litStrength: 0,
  knockback: 0,
  prickles: 0,
  range: 0,
  seedDamage: 0,
  seedTurns: 0,
  lanternRadius: 0,
  darkSight: 0,
  oilUse: 0,
  noise: 0,
  healing: 0,
  leech: 0,
  harvest: 0,
  immune: [],
  weak: [],
};

/** The names of the `Stats`. */
export const STATS = Object.keys(NO_TRAITS).filter(
  (name): name is Stat => name !== 'immune' && name !== 'weak',
);

/** The sum of some traits. An immunity outweighs a weakness. */
export function addTraits(...parts: readonly Partial<Traits>[]): Traits {
  const immune = parts.flatMap((part) => part.immune ?? []);
  const weak = parts.flatMap((part) => part.weak ?? []).filter((each) => !immune.includes(each));
  const sum = { ...NO_TRAITS, immune, weak };
  for (const part of parts) for (const stat of STATS) sum[stat] += part[stat] ?? 0;
  return sum;
}

/** What one floor holds. */
export interface FloorDefinition {
  /** How many groups of creatures it has, from each of the run's lists. */
  readonly groups: { readonly early: number; readonly middle: number; readonly late: number };
  /** The chance that a group of one kind is joined by a group of another. */
  readonly mixing: number;
  readonly seeds: number;
  readonly berries: number;
  readonly oil: number;
  readonly traps: number;
  /** The chance that one of its set pieces is a guardian's lair. */
  readonly lair?: number;
}

/** The floors, from the top. A guardian keeps the last seed on the lowest. */
export const FLOORS: readonly FloorDefinition[] = [
  { groups: { early: 3, middle: 0, late: 0 }, mixing: 0, seeds: 5, berries: 2, oil: 1, traps: 2 },
  { groups: { early: 4, middle: 3, late: 0 }, mixing: 0.4, seeds: 7, berries: 2, oil: 1, traps: 4 },
  {
    groups: { early: 3, middle: 5, late: 1 },
    mixing: 0.5,
    seeds: 7,
    berries: 2,
    oil: 1,
    traps: 5,
    lair: 0.6,
  },
  { groups: { early: 2, middle: 5, late: 3 }, mixing: 0.5, seeds: 8, berries: 2, oil: 1, traps: 5 },
  { groups: { early: 2, middle: 4, late: 3 }, mixing: 0.6, seeds: 8, berries: 2, oil: 1, traps: 6 },
  { groups: { early: 1, middle: 1, late: 1 }, mixing: 0.6, seeds: 8, berries: 3, oil: 1, traps: 6 },
];

/** How many kinds of creature a run draws for each list. */
export const ROSTER = { early: 3, middle: 4, late: 3 } as const;

/** What a level of difficulty changes. */
export interface LevelDefinition {
  /** The health regained on the stairs. */
  readonly stairsHealing: number;
  /** Groups of creatures added to each floor below the first. */
  readonly extraGroups: number;
  /** The health of creatures, in percent. */
  readonly creatureHealth: number;
  /** The score, in percent. */
  readonly score: number;
}

/** The levels of difficulty. Level 1 comes first, and a win opens the next. */
export const LEVELS: readonly [LevelDefinition, ...LevelDefinition[]] = [
  { stairsHealing: 12, extraGroups: 0, creatureHealth: 100, score: 100 },
  { stairsHealing: 12, extraGroups: 1, creatureHealth: 100, score: 125 },
  { stairsHealing: 8, extraGroups: 1, creatureHealth: 100, score: 150 },
  { stairsHealing: 8, extraGroups: 1, creatureHealth: 115, score: 175 },
  { stairsHealing: 6, extraGroups: 2, creatureHealth: 125, score: 200 },
];

/** The numbers in the rules that belong to no one definition. Distances are in cells. */
export const FIGURES = {
  /** How many seeds of a kind fit in one slot of the pack. */
  stack: 3,
  /** How far away a seed can be planted, in steps. */
  plantRange: 2,
  /** What a planted seed's damage and turns are multiplied by. */
  plantedPower: 2,
  /** How far honey draws creatures, in steps. */
  honeyRange: 7,

  /** The damage of a turn in fire, and of each turn of burning afterwards. */
  fireDamage: 3,
  burnDamage: 2,
  burnTurns: 2,
  /** How long fire lasts on ground that does not burn. */
  bareFireTurns: 3,
  /** The damage of burning spores. */
  blastDamage: 9,
  sporeTurns: 7,
  /** The sleep that comes of a second turn in spores. */
  sleepTurns: 5,
  thornDamage: 4,
  /** The damage of being driven into a wall or into someone. */
  collisionDamage: 5,
  /** The damage to a hero who is driven to the edge of a pit. A creature falls in. */
  fallDamage: 6,
  /** The damage of a turn in water, before doubling, to those who are weak to it. */
  soakDamage: 2,
  /** The most turns that the hero can lose at once. */
  longestHelpless: 2,

  maxOil: 400,
  /** The oil that it takes to light the lantern. Were it free, the best play would be to peek at every step. */
  lightingOil: 5,
  /** Added to each bite and attack on a hero who stands in the dark. */
  darkDamage: 1,
  /** How far away a creature notices a hero who is in light, or in the dark. */
  noticeLit: 8,
  noticeDark: 2,
  /** How far away light wakes a dozing creature. */
  wakeLit: 3,
  /** How far away a trap is seen in light, and by waiting a turn. */
  trapSight: 2,
  searchSight: 5,

  /** What the stairs give. */
  stairsMaxHealth: 3,
  stairsOil: 120,
  /** The turns on one floor after which dusk falls, the warning before it, and the gap between wisps. */
  duskTurn: 700,
  duskWarning: 60,
  wispGap: 30,
} as const;

/** What a score is made of. A creature is worth its full health. */
export const POINTS = {
  floor: 100,
  amber: 40,
  guardian: 300,
  victory: 1000,
  /** A victory gains a point for every `turnsPerPoint` turns under `parTurns`. */
  parTurns: 3000,
  turnsPerPoint: 4,
} as const;

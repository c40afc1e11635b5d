import { FLYING, glyph, type Species } from './species.js';

/** The creatures of the last floors, and the one that comes at dusk. */
export const LATE_CREATURES = {
  shade: {
    glyph: glyph('g', 'shade', 0xc0a8ff),
    tier: 'late',
    traits: { maxHealth: 18, strength: 5, armour: 3, immune: FLYING, weak: ['light'] },
    smell: 6,
    shunsLight: true,
  },
  snuffer: {
    glyph: glyph('n', 'snuffer', 0x9088c0),
    tier: 'late',
    traits: { maxHealth: 18, strength: 4, weak: ['light', 'fire'] },
    drains: 20,
    snuffs: true,
  },
  stump: {
    glyph: glyph('T', 'walking stump', 0xb88850),
    tier: 'late',
    traits: { maxHealth: 24, strength: 5, immune: ['thorns'], weak: ['fire'] },
    gait: 'slow',
    attacks: [{ shape: 'ring', reach: 1, damage: 8, push: 1 }],
    cooldown: 4,
    regrows: 1,
  },
  jelly: {
    glyph: glyph('j', 'jelly', 0x70e0a0),
    tier: 'late',
    traits: { maxHealth: 20, strength: 3, immune: ['water'], weak: ['spark', 'frost'] },
    splits: true,
  },
  nest: {
    glyph: glyph('N', 'wasps’ nest', 0xd8b878),
    tier: 'late',
    traits: { maxHealth: 20, prickles: 1, weak: ['fire'] },
    gait: 'rooted',
    summons: 'wasp',
    cooldown: 3,
  },
  crab: {
    glyph: glyph('c', 'crab', 0xf07868),
    tier: 'late',
    traits: { maxHealth: 12, strength: 4, armour: 2, immune: ['water'], weak: ['collision'] },
  },
  wisp: {
    glyph: glyph('i', 'dusk wisp', 0x98c8ff),
    tier: 'dusk',
    traits: { maxHealth: 8, strength: 2, immune: FLYING, weak: ['light'] },
    smell: 200,
    drains: 5,
  },
} as const satisfies Record<string, Species>;

import { FLYING, glyph, type Species } from './species.js';

/** The creatures of the first floors, each of which teaches one thing. */
export const EARLY_CREATURES = {
  rat: {
    glyph: glyph('r', 'rat', 0xd9a27e),
    tier: 'early',
    traits: { maxHealth: 5, strength: 2 },
    pack: 3,
  },
  moth: {
    glyph: glyph('m', 'moth', 0xe8dcc0),
    tier: 'early',
    traits: { maxHealth: 6, strength: 2, immune: FLYING, weak: ['fire'] },
    pack: 2,
    drains: 10,
    seeksLight: true,
  },
  slug: {
    glyph: glyph('s', 'slug', 0xc5dc5a),
    tier: 'early',
    traits: { maxHealth: 14, strength: 4, weak: ['thorns'] },
    gait: 'slow',
    trail: 'moss',
  },
  puffball: {
    glyph: glyph('p', 'puffball', 0xe59bff),
    tier: 'early',
    traits: { maxHealth: 10, strength: 2, immune: ['spores'], weak: ['fire'] },
    gait: 'rooted',
    attacks: [{ shape: 'lob', reach: 5, damage: 3, cloud: 'spores' }],
    cooldown: 4,
    bursts: true,
  },
  toad: {
    glyph: glyph('t', 'toad', 0x80b868),
    tier: 'early',
    traits: { maxHealth: 11, strength: 3, immune: ['water'] },
    attacks: [{ shape: 'line', reach: 4, damage: 2, pulls: true }],
    cooldown: 4,
  },
  slinger: {
    glyph: glyph('a', 'slinger', 0xe0c070),
    tier: 'early',
    traits: { maxHealth: 7, strength: 1 },
    gait: 'keepsAway',
    attacks: [{ shape: 'line', reach: 7, damage: 4 }],
    cooldown: 2,
    pack: 2,
  },
} as const satisfies Record<string, Species>;

import { glyph, type Species } from './species.js';

/** The guardians. None can be moved, and each shakes off a status in half the time. */
export const GUARDIANS = {
  briarKing: {
    glyph: glyph('K', 'the Briar King', 0xe06888),
    tier: 'guardian',
    traits: { maxHealth: 60, strength: 5, immune: ['thorns'], weak: ['fire'] },
    attacks: [
      { shape: 'lob', reach: 6, damage: 6, hazard: 'thorns', ground: 'thorns' },
      { shape: 'ring', reach: 1, damage: 9, push: 2 },
    ],
    cooldown: 2,
  },
  mireQueen: {
    glyph: glyph('Q', 'the Mire Queen', 0x50d0b0),
    tier: 'guardian',
    traits: { maxHealth: 65, strength: 5, immune: ['water'], weak: ['spark'] },
    attacks: [
      { shape: 'line', reach: 6, damage: 5, pulls: true },
      { shape: 'lob', reach: 6, damage: 6, ground: 'water' },
    ],
    cooldown: 2,
  },
  cinderWyrm: {
    glyph: glyph('W', 'the Cinder Wyrm', 0xff5c3c),
    tier: 'guardian',
    traits: { maxHealth: 75, strength: 5, immune: ['fire'], weak: ['water', 'frost'] },
    attacks: [
      { shape: 'line', reach: 6, damage: 5, hazard: 'fire', cloud: 'fire' },
      { shape: 'charge', reach: 6, damage: 8, push: 1 },
    ],
    cooldown: 2,
  },
} as const satisfies Record<string, Species>;

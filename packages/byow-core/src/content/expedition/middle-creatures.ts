import { FLYING, glyph, type Species } from './species.js';

/** The creatures of the middle floors, which are costly to fight with blows alone. */
export const MIDDLE_CREATURES = {
  beetle: {
    glyph: glyph('b', 'beetle', 0xff8a4d),
    tier: 'middle',
    traits: { maxHealth: 16, strength: 4, armour: 1, weak: ['collision'] },
    attacks: [{ shape: 'charge', reach: 5, damage: 6, push: 1 }],
    cooldown: 3,
  },
  wolf: {
    glyph: glyph('d', 'wolf', 0xb0b8c8),
    tier: 'middle',
    traits: { maxHealth: 10, strength: 3, weak: ['fire'] },
    pack: 2,
    smell: 8,
  },
  mantis: {
    glyph: glyph('k', 'mantis', 0x90f070),
    tier: 'middle',
    traits: { maxHealth: 11, strength: 4 },
    gait: 'fast',
    lurksIn: 'grass',
  },
  magpie: {
    glyph: glyph('v', 'magpie', 0x9db8ff),
    tier: 'middle',
    traits: { maxHealth: 9, strength: 3, immune: FLYING },
    steals: true,
  },
  healer: {
    glyph: glyph('h', 'toadstool healer', 0xff9898),
    tier: 'middle',
    traits: { maxHealth: 11, strength: 2, immune: ['spores'] },
    gait: 'keepsAway',
    heals: 6,
    cooldown: 2,
  },
  eel: {
    glyph: glyph('e', 'eel', 0x60d0c0),
    tier: 'middle',
    traits: { maxHealth: 14, strength: 4, immune: ['water'], weak: ['frost'] },
    gait: 'swims',
    lurksIn: 'water',
    attacks: [{ shape: 'line', reach: 3, damage: 2, pulls: true }],
    cooldown: 3,
  },
  salamander: {
    glyph: glyph('l', 'salamander', 0xff6040),
    tier: 'middle',
    traits: { maxHealth: 15, strength: 4, immune: ['fire'], weak: ['water', 'frost'] },
    attacks: [{ shape: 'line', reach: 4, damage: 3, hazard: 'fire', cloud: 'fire' }],
    cooldown: 5,
  },
  spider: {
    glyph: glyph('x', 'spider', 0xc8a0a0),
    tier: 'middle',
    traits: { maxHealth: 14, strength: 4, weak: ['fire'] },
    attacks: [{ shape: 'lob', reach: 5, status: 'held', turns: 4 }],
    cooldown: 6,
  },
  wasp: {
    glyph: glyph('w', 'wasp', 0xffe040),
    tier: 'middle',
    traits: { maxHealth: 4, strength: 2, immune: FLYING },
    gait: 'fast',
    pack: 3,
  },
} as const satisfies Record<string, Species>;

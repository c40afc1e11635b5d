import type { Colour } from '@sprout-arcade/tile-renderer';
import type { Glyph } from '../definition.js';
import { ITEMS as CLASSIC } from '../items.js';
import type { Effect } from './effect.js';

/** All that the rules know of one kind of thing that lies or stands on a floor. */
export interface ThingDefinition {
  readonly glyph: Glyph;
  /** What stepping on it gives. It is left lying while half of that would be wasted. */
  readonly pickup?: { readonly stat: 'health' | 'oil' | 'amber' | 'keys'; readonly amount: number };
  /** What it does, once, to the cells within a radius, when it is stepped on or a seed hits it. */
  readonly trap?: Effect & { readonly radius: number };
  /** How many charms it offers, of which one may be taken. */
  readonly offers?: number;
  /** Whether exploring stops when it comes into sight. */
  readonly isLandmark?: true;
  /** The light that it gives, with its radius in cells. Only a lamp's counts in the rules. */
  readonly glow?: { readonly colour: Colour; readonly radius: number };
}

const DEFINITIONS = {
  stairs: { glyph: CLASSIC.stairs.glyph, isLandmark: true },
  lastSeed: { glyph: CLASSIC.seed.glyph, glow: CLASSIC.seed.glow, isLandmark: true },
  seed: { glyph: { character: ')', description: 'seed', foreground: 0xb8f080 } },
  sprout: { glyph: { character: '¥', description: 'planted seed', foreground: 0xb8f080 } },
  honey: { glyph: { character: '§', description: 'honey flower', foreground: 0xffc040 } },
  berries: { glyph: CLASSIC.berries.glyph, pickup: { stat: 'health', amount: 8 } },
  oil: {
    glyph: { character: '!', description: 'flask of oil', foreground: 0xffc878 },
    pickup: { stat: 'oil', amount: 100 },
  },
  amber: {
    glyph: { character: '$', description: 'amber', foreground: 0xffa838 },
    pickup: { stat: 'amber', amount: 1 },
  },
  key: {
    glyph: { character: '-', description: 'key', foreground: 0xffd84d },
    pickup: { stat: 'keys', amount: 1 },
  },
  lamp: { glyph: CLASSIC.lamp.glyph, glow: { colour: 0xffb050, radius: 4 } },
  darkLamp: { glyph: CLASSIC.darkLamp.glyph },
  shrine: {
    glyph: { ...CLASSIC.shrine.glyph, character: '¶' },
    glow: CLASSIC.shrine.glow,
    offers: 3,
    isLandmark: true,
  },
  chest: {
    glyph: { character: '(', description: 'chest', foreground: 0xe0b060 },
    offers: 1,
    isLandmark: true,
  },
  sign: { glyph: { character: '?', description: 'sign', foreground: 0xe8d8b0 }, isLandmark: true },
  spikeTrap: {
    glyph: { character: '×', description: 'spike trap', foreground: 0xd8d8e0 },
    trap: { radius: 0, damage: 8, hazard: 'traps', status: 'held', turns: 2 },
  },
  fireTrap: {
    glyph: { character: '÷', description: 'fire trap', foreground: 0xff8040 },
    trap: { radius: 1, damage: 3, hazard: 'fire', cloud: 'fire' },
  },
  sporeTrap: {
    glyph: { character: '°', description: 'spore pod', foreground: 0xe59bff },
    trap: { radius: 1, hazard: 'spores', status: 'asleep', turns: 5, cloud: 'spores' },
  },
} as const satisfies Record<string, ThingDefinition>;

/** A stable code for a kind of thing. */
export type ThingKind = keyof typeof DEFINITIONS;

/** Every kind of thing. */
export const THINGS: Readonly<Record<ThingKind, ThingDefinition>> = DEFINITIONS;

/** What can hang over a cell. */
export const CLOUDS: Readonly<Record<'fire' | 'spores', { readonly glyph: Glyph }>> = {
  fire: { glyph: { character: '^', description: 'fire', foreground: 0xffa030 } },
  spores: { glyph: { character: '±', description: 'spores', foreground: 0xd8a0f0 } },
};

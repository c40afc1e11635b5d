import type { Colour } from '@sprout-arcade/tile-renderer';
import type { Glyph } from './definition.js';

/** All that the rules know of one kind of thing that lies or stands on a floor. */
interface ItemDefinition {
  readonly glyph: Glyph;
  /** How many are scattered over each floor of the standard size. */
  readonly perFloor?: number;
  /** What the party gains by stepping on it. */
  readonly pickup?: { readonly stat: 'coins' | 'tonics'; readonly amount: number };
  /** The health that it restores. */
  readonly healing?: number;
  /** Whether exploring stops when it comes into sight. */
  readonly isLandmark?: true;
  /** The light that it gives, with its radius in cells. It has no effect on the rules. */
  readonly glow?: { readonly colour: Colour; readonly radius: number };
}

/** The order matters: it is the order in which a floor's items are scattered. */
const DEFINITIONS = {
  seed: {
    glyph: { character: '*', description: 'the last seed', foreground: 0xffd84d },
    isLandmark: true,
    glow: { colour: 0xffe060, radius: 3 },
  },
  stairs: {
    glyph: { character: '>', description: 'stairs down', foreground: 0xf4f0e6 },
    isLandmark: true,
  },
  coins: {
    glyph: { character: '$', description: 'coins', foreground: 0xffd84d },
    perFloor: 4,
    pickup: { stat: 'coins', amount: 4 },
  },
  berries: {
    glyph: { character: '%', description: 'berries', foreground: 0xff6b81 },
    perFloor: 3,
    healing: 5,
  },
  tonic: {
    glyph: { character: '!', description: 'tonic', foreground: 0xff8fd8 },
    perFloor: 1,
    pickup: { stat: 'tonics', amount: 1 },
    healing: 12,
  },
  lamp: { glyph: { character: '¤', description: 'lit lamp', foreground: 0xffe9a8 } },
  darkLamp: { glyph: { character: 'o', description: 'unlit lamp', foreground: 0xa9a3b8 } },
  shrine: {
    glyph: { character: '^', description: 'shrine', foreground: 0x8fe8ff },
    isLandmark: true,
    glow: { colour: 0x4080a0, radius: 2 },
  },
  spentShrine: { glyph: { character: '_', description: 'spent shrine', foreground: 0x8a8fa3 } },
  trader: {
    glyph: { character: 'T', description: 'trader', foreground: 0x9be58a },
    isLandmark: true,
  },
} as const satisfies Record<string, ItemDefinition>;

/** A stable code for a kind of item. It is also the kind of its tile. */
export type ItemKind = keyof typeof DEFINITIONS;

/** The kinds of item whose definitions have some field. */
type ItemKindWith<Field extends keyof ItemDefinition> = {
  [Kind in ItemKind]: Field extends keyof (typeof DEFINITIONS)[Kind] ? Kind : never;
}[ItemKind];

/** Every kind of item. */
export const ITEMS: typeof DEFINITIONS & Readonly<Record<ItemKind, ItemDefinition>> = DEFINITIONS;

/** Whether a tile's kind is an item whose definition has some field. */
export function isItemWith<Field extends keyof ItemDefinition>(
  field: Field,
  kind: string,
): kind is ItemKindWith<Field> {
  return Object.hasOwn(DEFINITIONS, kind) && field in DEFINITIONS[kind as ItemKind];
}

/** The health that each remedy gives back. */
export const HEALING = {
  berries: DEFINITIONS.berries.healing,
  tonic: DEFINITIONS.tonic.healing,
} as const;

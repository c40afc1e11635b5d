import type { Glyph } from './definition.js';

/** All that the rules know of one kind of terrain. */
interface TerrainDefinition {
  /** Its character must be ASCII, because a floor is built in one byte a cell. */
  readonly glyph: Glyph;
  /** Whether it blocks movement, sight and light. */
  readonly isSolid?: true;
}

/** The colour of unused space, and the usual background of a tile. */
export const DARK = 0x0b0d14;

const DEFINITIONS = {
  nothing: { glyph: { character: ' ', description: 'nothing', foreground: DARK }, isSolid: true },
  wall: {
    glyph: { character: '#', description: 'wall', foreground: 0xc9b79c, background: 0x4d4452 },
    isSolid: true,
  },
  floor: { glyph: { character: '.', description: 'stone floor', foreground: 0x9c9080 } },
  boards: { glyph: { character: '=', description: 'floorboards', foreground: 0xa8703f } },
  moss: { glyph: { character: '"', description: 'moss', foreground: 0x6fae4c } },
  water: { glyph: { character: '~', description: 'shallow water', foreground: 0x5fb4dc } },
  hallway: { glyph: { character: ',', description: 'hallway', foreground: 0x8a7458 } },
  door: { glyph: { character: '+', description: 'doorway', foreground: 0xd9a05b } },
} as const satisfies Record<string, TerrainDefinition>;

/** Every kind of terrain. */
export const TERRAIN: Readonly<Record<keyof typeof DEFINITIONS, TerrainDefinition>> = DEFINITIONS;

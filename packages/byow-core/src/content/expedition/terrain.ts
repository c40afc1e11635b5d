import type { Glyph } from '../definition.js';
import { TERRAIN as CLASSIC } from '../terrain.js';

/** All that the rules know of one kind of terrain. */
export interface TerrainDefinition {
  /** Its character must be ASCII, because a floor is kept in one byte a cell. */
  readonly glyph: Glyph;
  /** Whether no one can walk on it. */
  readonly isSolid?: true;
  /** Whether it blocks sight and light. */
  readonly isOpaque?: true;
  /** The turns for which it burns, and spreads fire, before it is ash. */
  readonly fuel?: number;
  /** Whether a seed can be planted in it, or turn it into other ground. */
  readonly isSoil?: true;
  /** Whether it hides whoever stands in it. */
  readonly hides?: true;
}

function glyph(character: string, description: string, foreground: number): Glyph {
  return { character, description, foreground };
}

const DEFINITIONS = {
  nothing: { glyph: CLASSIC.nothing.glyph, isSolid: true, isOpaque: true },
  wall: { glyph: CLASSIC.wall.glyph, isSolid: true, isOpaque: true },
  floor: { glyph: CLASSIC.floor.glyph, isSoil: true },
  hallway: { glyph: CLASSIC.hallway.glyph, isSoil: true },
  boards: { glyph: CLASSIC.boards.glyph, isSoil: true, fuel: 5 },
  moss: { glyph: CLASSIC.moss.glyph, isSoil: true, fuel: 3 },
  water: { glyph: CLASSIC.water.glyph },
  door: { glyph: { ...CLASSIC.door.glyph, description: 'door' }, isOpaque: true, fuel: 4 },
  openDoor: { glyph: glyph("'", 'open door', 0xd9a05b), fuel: 4 },
  gate: { glyph: glyph('|', 'locked gate', 0xffd84d), isSolid: true, isOpaque: true },
  grass: { glyph: glyph(';', 'tall grass', 0xa8d860), isSoil: true, fuel: 3, hides: true },
  thorns: { glyph: glyph('&', 'thorns', 0xd0708c), fuel: 5 },
  ice: { glyph: glyph('_', 'ice', 0xd0f0ff) },
  ash: { glyph: glyph('`', 'ash', 0x8c8884), isSoil: true },
  pit: { glyph: glyph(':', 'pit', 0x7c74a8), isSolid: true },
} as const satisfies Record<string, TerrainDefinition>;

/** A stable code for a kind of terrain. */
export type TerrainKind = keyof typeof DEFINITIONS;

/** Every kind of terrain. */
export const TERRAIN: Readonly<Record<TerrainKind, TerrainDefinition>> = DEFINITIONS;

export { createGame, isWon, tilesOf, worldToText, type Game } from './game.js';
export { getWorldFromInput } from './input.js';
export type { Direction, GameEvent } from './rules.js';
export { parseSave, SAVE_NAME, stringifySave, type SaveReading } from './save.js';
export { findSeedFault, MAX_SEED, type SeedFault } from './seed.js';
export {
  MENU,
  pressKey,
  type Options,
  type Outcome,
  type SaveStore,
  type Session,
  type SessionEvent,
} from './session.js';
export { isBoundaryTile, isGroundTile, TILES, type Tile, type TileKind } from './tiles.js';
export { terrainAt, type Position, type Size, type World } from './world.js';

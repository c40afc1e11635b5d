export { BOONS, type Blessing, type Ware } from './content/boons.js';
export {
  CREATURES,
  FLOORS,
  type Attack,
  type CreatureKind,
  type Species,
} from './content/creatures.js';
export { HEALING } from './content/items.js';
export type { Creature } from './creatures.js';
export { tilesOf, worldToText } from './floor-tiles.js';
export { createGame, replayOf, type Game, type ReplayBeat } from './game.js';
export { getWorldFromInput } from './input.js';
export { stepsBetween, type Direction } from './map/direction.js';
export type { Grid } from './map/grid.js';
export { findPath } from './map/search.js';
export { cellsInSight, SIGHT_RADIUS } from './map/sight.js';
export { encounterOf, type Encounter, type Offer } from './rules/encounters.js';
export type { GameEvent, Refusal } from './rules/events.js';
export { lampAtHand } from './rules/lamps.js';
export type { Beat } from './rules/turn.js';
export { parseSave, SAVE_NAME, stringifySave, type SaveReading } from './save/format.js';
export { sceneCellAt, sceneOf, type Scene, type SceneCell } from './scene.js';
export { findSeedFault, MAX_SEED, type SeedFault } from './seed.js';
export {
  clickCell,
  MENU,
  pressKey,
  type Options,
  type Outcome,
  type SaveStore,
  type Session,
  type SessionEvent,
} from './session.js';
export {
  activeHero,
  creaturesInSight,
  knownThings,
  type Hero,
  type Party,
  type State,
} from './state.js';
export {
  isLandmark,
  type Hue,
  type Lamp,
  type Landmark,
  type Shrine,
  type Thing,
  type Trader,
} from './things.js';
export { isBoundaryTile, isGroundTile, TILES, type Tile, type TileKind } from './tiles.js';
export { terrainAt, type Position, type Size, type World } from './world.js';

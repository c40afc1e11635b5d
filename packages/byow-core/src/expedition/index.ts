export { CHARMS, type CharmDefinition, type CharmKind } from '../content/expedition/charms.js';
export {
  CREATURES,
  type CreatureDefinition,
  type CreatureKind,
} from '../content/expedition/creatures.js';
export { STATUSES, type Effect, type Status } from '../content/expedition/effect.js';
export { FIGURES, POINTS } from '../content/expedition/figures.js';
export { FLOORS, LEVELS, type LevelDefinition } from '../content/expedition/floors.js';
export { HEROES, type HeroDefinition, type HeroKind } from '../content/expedition/heroes.js';
export type { PlaceKind } from '../content/expedition/places.js';
export { SEEDS, type SeedDefinition, type SeedKind } from '../content/expedition/seeds.js';
export type { Attack } from '../content/expedition/species.js';
export { TERRAIN, type TerrainKind } from '../content/expedition/terrain.js';
export { THINGS, type ThingKind } from '../content/expedition/things.js';
export {
  HAZARDS,
  STATS,
  type Hazard,
  type Stat,
  type Traits,
} from '../content/expedition/traits.js';
export type { Store } from '../engine/screens.js';
export type { Hero, Mood } from './bodies.js';
export type { Refusal, RunEvent, Subject } from './events.js';
export { getRunFromInput, tilesOf, type ExpeditionOptions } from './input.js';
export { aimAt, pressKey } from './keys.js';
export { readLink, writeLink } from './record/link.js';
export { parseRun, RUN_SAVE_NAME, stringifyRun, type RunReading } from './record/save.js';
export { summaryOf, type Score, type Summary } from './record/summary.js';
export { RULES_VERSION, type Action } from './rules/actions.js';
export type { Cast } from './rules/hero.js';
export type { Beat } from './rules/turn.js';
export {
  actionsOf,
  createRun,
  giveCharm,
  MOST_ACTIONS,
  perform,
  replayOf,
  type Aim,
  type Progress,
  type ReplayBeat,
  type Run,
} from './run.js';
export { previewOf, type Forecast, type Preview } from './screen/preview.js';
export { sceneCellAt, sceneOf, type Scene, type SceneCell } from './screen/scene.js';
export { tipOf, type Tip } from './screen/tips.js';
export { viewOf, type SeenCreature, type SeenThing, type View } from './screen/view.js';
export { dailySetup, type Setup, type SetupChoices } from './setup.js';
export type { Cause, Ending, LayoutKind, Leg, Stack } from './state.js';
export { TILES, type Tile, type TileKind } from './tiles.js';
export { explore, walkTo } from './travel.js';

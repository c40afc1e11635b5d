export { eventsBetween, type RoundEvent } from './events.js';
export { isCutOff } from './gardens/cut-off.js';
export {
  gardenNamed,
  GARDENS,
  gardenSetup,
  starsOf,
  type Garden,
  type GardenId,
} from './gardens/gardens.js';
export { leadOver, plannerGhost, raceSetup, type Ghost } from './ghost.js';
export { resumeMatch, startMatch, takeOver, type Match } from './match.js';
export { createPlayback, type GameRecord, type Playback } from './playback.js';
export { readReplay, writeReplay } from './replays/file.js';
export { LINK_LIMIT, readLink, writeLink } from './replays/link.js';
export type { RecordProblem, RecordReading, Verdict } from './replays/reading.js';
export { rivalMove } from './rival/rival.js';
export {
  RIVALS,
  WAY_NAMES,
  type Crash,
  type Field,
  type Obstacle,
  type Rival,
  type Round,
  type Setup,
  type Snake,
  type WayName,
} from './round.js';
export { lookAhead, playMove, startRound, type Prospect } from './rules.js';
export { directionBetween, isGateOpen, tileAt } from './terrain.js';
export type { Tile } from './tiles.js';
export { findWayOut, type WayOut } from './way-out.js';
export { WAYS, type Way } from './ways.js';

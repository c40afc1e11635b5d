export { createByowController } from './control/controller.js';
export type { ByowController } from './control/controller-interface.js';
export {
  BYOW_KEYS,
  IN_GAME_KEYS,
  keysFor,
  PARTNER_KEYS,
  WAYS,
  type ByowBinding,
} from './control/keys.js';
export type { Playback } from './control/playback.js';
export { createLooks, LOOK_KEYS, type Looks, type LooksState } from './control/looks.js';
export { gridOf, pointOf, positionOf, QUARTER_TURNS, stepOnScreen } from './control/orientation.js';
export type { ByowEvent, ByowState } from './control/state.js';
export { cuesOn, isFlickering, type Cues } from './drawing/expedition/cues.js';
export { drawExpedition, expeditionTerrainOf, markOn } from './drawing/expedition/frame.js';
export { drawFloor, FULL_LIGHT, glowOn } from './drawing/floor-frame.js';
export { drawGame, type TilePainter } from './drawing/frame.js';
export { HELP_TOPICS } from './drawing/help.js';
export { describeCell, describeKind, isHealthLow, statsOf } from './drawing/hud.js';
export { logOf, newsOf, type LogLine } from './drawing/log-lines.js';
export {
  HIGHLIGHT,
  PALETTES,
  terrainTilesOf,
  THREAT_COLOURS,
  type TerrainKind,
} from './drawing/palettes.js';
export { withLookItems } from './drawing/look-items.js';
export {
  panelItem,
  wholeDetail,
  type Fact,
  type Icon,
  type Panel,
  type PanelItem,
} from './drawing/panel-item.js';
export { panelOf } from './drawing/panels.js';
export { promptOf, seedProblem } from './drawing/prompts.js';
export { summaryOf } from './drawing/save-menus.js';
export { continuesRun, openEarlierRuns } from './storage/earlier-runs.js';
export { LOOKS, ZOOMS, type Look, type Zoom } from './storage/look-settings.js';
export { hasByowSave } from './storage/save-names.js';
export { openSaves } from './storage/saves.js';

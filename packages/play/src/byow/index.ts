export { announce } from './announce.js';
export { spriteOf } from './art/sprites.js';
export { gridOf, pointOf, positionOf, QUARTERS } from './bearings.js';
export { createByowController, type ByowController } from './controller.js';
export { drawCover } from './cover.js';
export { flankBeyond, FLANKS, flankTowards, type Flank } from './flanks.js';
export { drawGame } from './frame.js';
export { describeCell, describeKind, isHealthLow, readingsOf } from './hud.js';
export {
  BYOW_KEYS,
  IN_GAME_KEYS,
  keysFor,
  PARTNER_KEYS,
  togglesOf,
  type ByowBinding,
} from './keys.js';
export { logOf, newsOf } from './log.js';
export {
  createLooks,
  LOOK_KEYS,
  LOOKS,
  ZOOMS,
  type Look,
  type Looks,
  type LooksState,
  type Zoom,
} from './looks.js';
export { HELP_TOPICS } from './help.js';
export { easeMotion, lunge, middleOf, restOf, swingOf, type Motion } from './motion.js';
export { stateOnShow } from './on-show.js';
export { panelItem, panelOf, type Panel, type PanelItem } from './panels.js';
export { createPortrait, type Portrait } from './portrait.js';
export { promptOf, seedProblem } from './prompts.js';
export { remarkOf, type Remark } from './remarks.js';
export { hasByowSave } from './save-names.js';
export { openByowSave } from './saves.js';
export { ceilingOf, iconOf } from './scenery.js';
export { drawShowcase, type ShowcaseName } from './showcase.js';
export type { ByowEvent, ByowState } from './state.js';

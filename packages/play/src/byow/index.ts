export { createByowController, type ByowController } from './controller.js';
export { describeCell, describeKind, isHealthLow, promptOf, readingsOf } from './hud.js';
export { logOf } from './log.js';
export { stateOnShow } from './on-show.js';
export { panelItem, panelOf, type Panel, type PanelItem } from './panels.js';
export { hasByowSave } from './save-names.js';
export type { ByowEvent, ByowState } from './state.js';
export { flankBeyond, FLANKS, flankTowards, type Flank } from './flanks.js';
export { drawGame } from './frame.js';
export { BYOW_KEYS, IN_GAME_KEYS, keysFor, type ByowBinding } from './keys.js';
export { byowMessages, HELP_TOPICS, type ByowTranslate } from './messages/index.js';
export { announce, seedProblem } from './news.js';
export { openByowSave } from './save.js';
export { spriteOf } from './art/sprites.js';
export { gridOf, pointOf, positionOf, QUARTERS } from './bearings.js';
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
export { easeMotion, lunge, middleOf, restOf, swingOf, type Motion } from './motion.js';
export { createPortrait, type Portrait } from './portrait.js';
export { remarkOf, type Remark } from './remarks.js';
export { ceilingOf, iconOf } from './scenery.js';
export { drawCover } from './cover.js';
export { drawShowcase, type ShowcaseName } from './showcase.js';

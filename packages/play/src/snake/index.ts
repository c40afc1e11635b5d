export { createSnakeController, type SnakeController } from './control/controller.js';
export { countdownNumber } from './control/countdown.js';
export { activeKeys, choicesOf, replayChoices, SNAKE_KEYS, type SnakeKey } from './control/keys.js';
export { createPlanTask } from './control/plan-task.js';
export type { SnakePorts } from './control/ports.js';
export type { SnakeSound } from './control/sounds.js';
export {
  hasTwoPlayers,
  isPiloted,
  isPuzzle,
  isRunning,
  isSteering,
  lengthOf,
  speedOf,
  stillScene,
  type Flash,
  type MenuName,
  type SnakeIntent,
  type SnakeScene,
  type SnakeState,
} from './control/state.js';
export { screenOf } from './drawing/cards.js';
export { chartOf, chartSummary } from './drawing/chart.js';
export { figuresOf, type Figure } from './drawing/figures.js';
export { wayHelp } from './drawing/help.js';
export { isMenu, menuOf, type MenuItem } from './drawing/menus.js';
export { NO_OVERLAY, overlayOf, type Overlay } from './drawing/overlay.js';
export { FRUIT, HEAD, INK, WHITE } from './drawing/palette.js';
export { optionRows, scoreTables, type OptionRow } from './drawing/sheets.js';
export { announcementOf, describeCell } from './drawing/speech.js';
export { portalColour, sideColour } from './drawing/way-colours.js';
export { noteOf, problemText, starText, statusOf } from './drawing/wording.js';
export { LINK_MARK, readGame } from './storage/replay-file.js';
export { SPEEDS } from './storage/settings.js';

export { createSnakeController, type SnakeController } from './control/controller.js';
export { countdownNumber } from './control/countdown.js';
export { activeKeys, choicesOf, SNAKE_KEYS, type SnakeKey } from './control/keys.js';
export { createPlanTask } from './control/plan-task.js';
export type { SnakePorts } from './control/ports.js';
export type { SnakeSound } from './control/sounds.js';
export {
  hasCrashed,
  isPiloted,
  isRunning,
  speedOf,
  stillScene,
  type SnakeIntent,
  type SnakeScene,
  type SnakeState,
} from './control/state.js';
export { chartOf, chartSummary } from './drawing/chart.js';
export { NO_OVERLAY, overlayOf, type Overlay } from './drawing/overlay.js';
export { FRUIT, HEAD, INK, WHITE } from './drawing/palette.js';
export { optionRows, scoreTables, type OptionRow } from './drawing/sheets.js';
export { stepBetween } from './drawing/step.js';
export { announcementOf, problemText, screenOf, statusOf } from './drawing/wording.js';
export { SPEEDS } from './storage/settings.js';

export { chartOf, chartSummary } from './chart.js';
export { createSnakeController, type SnakeController, type SnakePorts } from './controller.js';
export { countOf } from './countdown.js';
export { appleFrame, lawnFrame, sceneShapes } from './frame.js';
export { activeKeys, choicesOf, SNAKE_KEYS, type SnakeKey } from './keys.js';
export { HELP } from './help.js';
export { overlayOf } from './overlay.js';
export { FRUIT } from './palette.js';
export { createPlanService, type PlanOrder } from './plan-service.js';
export { announcementOf, problemText, screenOf, statusOf } from './screen.js';
export { SPEEDS } from './settings.js';
export { optionRows, scoreTables, type OptionRow } from './sheets.js';
export type { SnakeSound } from './sounds.js';
export {
  isPiloted,
  isRunning,
  speedOf,
  stillScene,
  type SnakeIntent,
  type SnakeState,
} from './state.js';
export { tileFrame } from './tiles.js';

export { createByowController, type ByowController, type ByowState } from './controller.js';
export { drawGame, pointOf } from './frame.js';
export { BYOW_KEYS, keysFor, type ByowBinding } from './keys.js';
export { byowMessages } from './messages.js';
export { announce, newsOf, progressOf, seedProblem } from './news.js';
export { openByowSave } from './save.js';
export { drawScenery } from './scenery.js';
export { gameOnShow, showcaseGame } from './showcase.js';

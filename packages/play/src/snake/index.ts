export { createSnakeController, type SnakeController } from './controller.js';
export { appleFrame, smoothFrame, tileFrame } from './frame.js';
export { activeKeys, choicesOf, SNAKE_KEYS } from './keys.js';
export { snakeMessages } from './messages.js';
export { announcementOf, screenOf } from './screen.js';
export { SPEEDS } from './speed.js';
export { stillScene, type SnakeIntent, type SnakeState } from './state.js';

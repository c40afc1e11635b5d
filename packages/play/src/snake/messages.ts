import type { Translate } from '../messages.js';
import { en } from './messages/en.js';

/** All of Sprouthon's text. */
export const snakeMessages = { en };

export type SnakeTranslate = Translate<typeof snakeMessages>;

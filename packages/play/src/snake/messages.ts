import type { Translate } from '../messages.js';
import { en } from './messages/en.js';

/** All of Sprouthon's text. */
export const snakeMessages = { en };

export type SnakeTranslate = Translate<typeof snakeMessages>;

/** The paragraphs of help, in order. */
export const HELP = [
  'help.goal',
  'help.apples',
  'help.danger',
  'help.autopilot',
  'help.overlays',
  'help.scores',
] as const;

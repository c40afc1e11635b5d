import type { Translate } from '../../messages.js';
import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** All of Sprouthon's text. */
export const snakeMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

/** Gives Sprouthon's sentences in one language. */
export type SnakeTranslate = Translate<typeof snakeMessages>;

/** The paragraphs of help that hold in both apps, in order. */
export const HELP = [
  'help.goal',
  'help.apples',
  'help.danger',
  'help.autopilot',
  'help.overlays',
  'help.scores',
] as const;

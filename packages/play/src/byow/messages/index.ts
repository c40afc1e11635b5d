import type { MessageKey, Translate } from '../../messages.js';
import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** All the game's text. */
export const byowMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

/** The key of one of the game's messages. */
export type ByowLabel = MessageKey<typeof byowMessages>;

/** Gives the game's sentences. */
export type ByowTranslate = Translate<typeof byowMessages>;

/** The paragraphs of the help screen, in order. */
export const HELP_TOPICS = [
  'help.goal',
  'help.fight',
  'help.light',
  'help.meet',
  'help.save',
] as const;

import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** Sproutle's text. */
export const wordleMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

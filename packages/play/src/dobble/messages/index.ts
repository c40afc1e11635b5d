import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** One Match's text. */
export const dobbleMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

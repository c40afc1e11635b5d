import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** The text of One Match's rooms. */
export const roomMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

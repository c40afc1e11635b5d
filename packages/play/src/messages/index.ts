import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** The text around the games: menus, the bar, errors. */
export const arcadeMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

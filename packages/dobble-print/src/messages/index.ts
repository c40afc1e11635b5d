import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** A sentence for each `Problem`, and those of the printed guide, in i18next's syntax. */
export const printMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

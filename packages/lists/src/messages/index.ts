import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/**
 * A sentence for each `Remark`. Besides its values, pass what the user knows each option as, a flag
 * or a control's label: `headerRows`, `separator`, `column`, `labelColumns` and `noteColumns`.
 */
export const listMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

import type { Translate } from '../../messages.js';
import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

/** The text of the deck maker's page, and of what is found in a typed deck. */
export const makerMessages = { en, fr, 'zh-Hant': zhHant, 'zh-Hans': zhHans };

/** Gives one of the deck maker's sentences. */
export type MakerTranslate = Translate<typeof makerMessages>;

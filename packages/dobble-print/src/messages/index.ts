import { en } from './en.js';
import { fr } from './fr.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

type Catalogue = Readonly<Record<keyof typeof en, string>>;

/** A sentence for each `Problem`, and those of the printed guide, in i18next's syntax. */
export const printMessages: Readonly<Record<'en' | 'fr' | 'zh-Hant' | 'zh-Hans', Catalogue>> = {
  en,
  fr,
  'zh-Hant': zhHant,
  'zh-Hans': zhHans,
};

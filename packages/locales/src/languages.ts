import type { Loaders } from './catalogue.js';

/** Each language but English, named in itself so that it can be found from any other. */
const TRANSLATIONS = {
  fr: { name: 'Français', load: () => import('./fr/index.js') },
  es: { name: 'Español', load: () => import('./es/index.js') },
  'zh-Hant': { name: '繁體中文', load: () => import('./zh-hant/index.js') },
  'zh-Hans': { name: '简体中文', load: () => import('./zh-hans/index.js') },
} as const;

/** A language's BCP 47 tag. Its folder has that name in lower case. */
export type Language = 'en' | keyof typeof TRANSLATIONS;

/** The languages in menu order. */
export const LANGUAGES = ['en', ...Object.keys(TRANSLATIONS)] as readonly Language[];

/** What a language calls itself. */
export function languageName(language: Language): string {
  return language === 'en' ? 'English' : TRANSLATIONS[language].name;
}

/** The loaders of a language's catalogues. English has none, since it comes with the code. */
export async function loadersOf(language: Language): Promise<Partial<Loaders>> {
  return language === 'en' ? {} : (await TRANSLATIONS[language].load()).loaders;
}

// These lists are large and only a server needs them. In a file of their own, a page's bundle omits them.
import { OWN_WORD_LENGTHS } from '../word.js';
import { loadWords, withNewerWords } from '../words/index.js';
import { loadLanguageWords } from './lists.js';
import { unpackWords } from './packed.js';
import type { WordLanguage } from './rules.js';

type Loaders = ReadonlyMap<number, () => Promise<{ packed: string }>>;

/** The lengths that the other lists lack. */
const PACKED: Record<WordLanguage | 'en', Loaders> = {
  en: new Map([
    [2, () => import('./en-2.generated.js')],
    [3, () => import('./en-3.generated.js')],
    [9, () => import('./en-9.generated.js')],
    [10, () => import('./en-10.generated.js')],
    [11, () => import('./en-11.generated.js')],
    [12, () => import('./en-12.generated.js')],
    [13, () => import('./en-13.generated.js')],
    [14, () => import('./en-14.generated.js')],
  ]),
  fr: new Map([
    [9, () => import('./fr-9.generated.js')],
    [10, () => import('./fr-10.generated.js')],
    [11, () => import('./fr-11.generated.js')],
    [12, () => import('./fr-12.generated.js')],
    [13, () => import('./fr-13.generated.js')],
    [14, () => import('./fr-14.generated.js')],
  ]),
  es: new Map([
    [9, () => import('./es-9.generated.js')],
    [10, () => import('./es-10.generated.js')],
    [11, () => import('./es-11.generated.js')],
    [12, () => import('./es-12.generated.js')],
    [13, () => import('./es-13.generated.js')],
    [14, () => import('./es-14.generated.js')],
  ]),
};

/** Every legal guess of one length in a language, for any length that someone's own word may have. */
export async function loadGuesses(
  language: WordLanguage | 'en',
  length: number,
): Promise<string[]> {
  const [shortest, longest] = OWN_WORD_LENGTHS;
  if (!Number.isInteger(length) || length < shortest || length > longest) {
    throw new RangeError(
      `length must be a whole number from ${shortest} to ${longest}, not ${length}`,
    );
  }
  const load = PACKED[language].get(length);
  if (load) return unpackWords((await load()).packed);
  const { answers, guesses } =
    language === 'en'
      ? withNewerWords(await loadWords(length))
      : await loadLanguageWords(language, length);
  return [...answers, ...guesses];
}

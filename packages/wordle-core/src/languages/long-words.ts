// These lists are large and only a server needs them. In a file of their own, a page's bundle omits them.
import { unpackWords } from './packed.js';
import type { WordLanguage } from './rules.js';

const LOADERS: Record<WordLanguage, ReadonlyMap<number, () => Promise<{ packed: string }>>> = {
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

/** A language's legal guesses of one length, from 9 to 14 letters. */
export async function loadLongWords(language: WordLanguage, length: number): Promise<string[]> {
  const load = LOADERS[language].get(length);
  if (!load) throw new RangeError(`length must be a whole number from 9 to 14, not ${length}`);
  return unpackWords((await load()).packed);
}

import type { WordLists } from '../dictionary.js';
import { LETTER_RULES, type WordLanguage } from './rules.js';

const LOADERS: Record<WordLanguage, ReadonlyMap<number, () => Promise<WordLists>>> = {
  fr: new Map([
    [2, () => import('./fr-2.generated.js')],
    [3, () => import('./fr-3.generated.js')],
    [4, () => import('./fr-4.generated.js')],
    [5, () => import('./fr-5.generated.js')],
    [6, () => import('./fr-6.generated.js')],
    [7, () => import('./fr-7.generated.js')],
    [8, () => import('./fr-8.generated.js')],
  ]),
  es: new Map([
    [2, () => import('./es-2.generated.js')],
    [3, () => import('./es-3.generated.js')],
    [4, () => import('./es-4.generated.js')],
    [5, () => import('./es-5.generated.js')],
    [6, () => import('./es-6.generated.js')],
    [7, () => import('./es-7.generated.js')],
    [8, () => import('./es-8.generated.js')],
  ]),
};

/** The words of one language and length, with their letter rules. Answers have 4 letters or more. */
export async function loadLanguageWords(
  language: WordLanguage,
  length: number,
): Promise<WordLists> {
  const load = LOADERS[language].get(length);
  if (!load) throw new RangeError(`length must be a whole number from 2 to 8, not ${length}`);
  const { answers, guesses } = await load();
  return { answers, guesses, rules: LETTER_RULES[language] };
}

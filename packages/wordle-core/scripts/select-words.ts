import { allWords, checkerWords, commonWords, excludedWords, offensiveWords } from './sources.js';

/** Endings of plurals, third persons and past tenses, each with what it replaces in the stem. */
const INFLECTIONS = [
  [/(?<!s)s$/, ''],
  [/(?<=[hosxz])es$/, ''],
  [/ie[ds]$/, 'y'],
  [/ed$/, 'e'],
  [/(?<!e)ed$/, ''],
] as const;

/** Long words are often a short one with such an ending, and make dull answers. */
const DERIVATIONS = [
  [/([^aeiou])\1(?:ed|ing|est)$/, '$1'],
  [/(?:ing|est)$/, ''],
  [/(?:ing|est)$/, 'e'],
  [/ie(?:r|st)$/, 'y'],
] as const;

/** Five letters is the usual game, and is played often enough to need the rarer words too. */
const WIDE = { rarestLevel: 40, endings: INFLECTIONS };
const NARROW = { rarestLevel: 20, endings: [...INFLECTIONS, ...DERIVATIONS] };

/** Answers and further legal guesses of one length. Both are sorted, and no word is in both. */
export function selectWords(length: number): { answers: string[]; guesses: string[] } {
  const { rarestLevel, endings } = length === 5 ? WIDE : NARROW;
  const stems = new Set(commonWords());
  const common = new Set(commonWords(rarestLevel));
  const unfit = new Set([...offensiveWords, ...excludedWords]);
  const isInflected = (word: string): boolean =>
    endings.some(([ending, stem]) => ending.test(word) && stems.has(word.replace(ending, stem)));
  const isAnswer = (word: string): boolean =>
    common.has(word) && !unfit.has(word) && !isInflected(word);

  const legal = [...new Set(allWords.filter((word) => word.length === length))].sort();
  return { answers: legal.filter(isAnswer), guesses: legal.filter((word) => !isAnswer(word)) };
}

/** Everyday words that the main list lacks, since it dates from 2014. */
function missingWords(): string[] {
  const known = new Set(allWords);
  const isOffensive = (word: string): boolean =>
    offensiveWords.some((other) => word === other || (other.length > 4 && word.startsWith(other)));
  return [...new Set(checkerWords)]
    .filter((word) => /^[a-z]{4,}$/.test(word) && !known.has(word) && !isOffensive(word))
    .sort();
}

/** The missing words of four to eight letters, which are kept apart from the main lists. */
export function selectNewerWords(): string[] {
  return missingWords().filter(({ length }) => length <= 8);
}

/** Every legal guess of a length that has no answers. */
export function selectGuesses(length: number): string[] {
  return [...new Set([...allWords, ...missingWords()])]
    .filter((word) => word.length === length)
    .sort();
}

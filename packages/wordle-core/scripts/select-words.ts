import { allWords, commonWords, excludedWords, offensiveWords } from './sources.js';

/** Endings of plurals, third persons and past tenses, each with what it replaces in the stem. */
const INFLECTIONS = [
  [/(?<!s)s$/, ''],
  [/(?<=[hosxz])es$/, ''],
  [/ie[ds]$/, 'y'],
  [/ed$/, 'e'],
  [/(?<!e)ed$/, ''],
] as const;

/** Answers and further legal guesses of one length. Both are sorted, and no word is in both. */
export function selectWords(length: number): { answers: string[]; guesses: string[] } {
  const common = new Set(commonWords);
  const unfit = new Set([...offensiveWords, ...excludedWords]);
  const isInflected = (word: string): boolean =>
    INFLECTIONS.some(
      ([ending, stem]) => ending.test(word) && common.has(word.replace(ending, stem)),
    );
  const isAnswer = (word: string): boolean =>
    common.has(word) && !unfit.has(word) && !isInflected(word);

  const legal = [...new Set(allWords)].filter((word) => word.length === length).sort();
  return { answers: legal.filter(isAnswer), guesses: legal.filter((word) => !isAnswer(word)) };
}

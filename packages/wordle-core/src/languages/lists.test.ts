import { createHash } from 'node:crypto';
import { sweep } from '@sprout-arcade/testing';
import { describe, expect, it } from 'vitest';
import { selectLanguageWords } from '../../scripts/select-language-words.js';
import { foldWord } from '../fold.js';
import { loadDailyWord, loadGuesses, loadLanguageWords } from './index.js';

describe.each(['fr', 'es'] as const)('the %s lists', (language) => {
  it.each(sweep([4, 5], [4, 5, 6, 7, 8]))(
    'have enough answers of %i letters and no two words alike, as the script makes them',
    async (length) => {
      const { answers, guesses, rules } = await loadLanguageWords(language, length);
      const folded = [...answers, ...guesses].map((word) => foldWord(word, rules));
      expect(answers.length).toBeGreaterThanOrEqual(length === 5 ? 700 : 200);
      expect(new Set(folded).size).toBe(folded.length);
      expect(folded.filter((word) => word.length !== length || /[^a-zñ]/.test(word))).toEqual([]);
      expect({ answers, guesses }).toEqual(selectLanguageWords(language, length));
    },
  );

  it.each(sweep([14], [9, 10, 11, 12, 13, 14]))('unpack whole at %i letters', async (length) => {
    const words = await loadGuesses(language, length);
    expect(words.length).toBeGreaterThan(15_000);
    expect(words.join()).toBe(selectLanguageWords(language, length).guesses.join());
  });
});

it.each([
  ['fr', 956, 'sorte', '7789ea157b2a087c'],
  ['es', 862, 'primo', 'eb0d68b566ae16b1'],
] as const)('the daily words in %s never change', async (language, count, first, digest) => {
  const days = await Promise.all(
    Array.from({ length: count }, (_, day) => loadDailyWord(language, day)),
  );
  expect(createHash('sha256').update(days.join()).digest('hex').slice(0, 16)).toBe(digest);
  expect(new Set(days).size).toBe(count);
  expect([days[0], await loadDailyWord(language, count)]).toEqual([first, first]);
});

it('knows everyday words of other lengths', async () => {
  expect((await loadLanguageWords('fr', 6)).answers).toContain('soleil');
  expect((await loadLanguageWords('es', 4)).guesses).toContain('kilo');
  expect(await loadGuesses('fr', 12)).toContain('bibliothèque');
});

it.each(['cat', 'emoji', 'garden', 'butterfly', 'smartphone'])(
  'takes %s as an English guess',
  async (word) => {
    expect(await loadGuesses('en', word.length)).toContain(word);
  },
);

it.each([1, 4.5, 15])('has no guesses of %d letters', async (length) => {
  await expect(loadGuesses('fr', length)).rejects.toThrow('from 2 to 14');
});

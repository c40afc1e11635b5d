import { expect, it } from 'vitest';
import { Dictionary } from '../dictionary.js';
import { foldWord } from '../fold.js';
import { loadDailyWord, loadLanguageWords } from './index.js';

it.each(['fr', 'es'] as const)(
  '%s has 700 answers, no two words alike, and legal daily words',
  async (language) => {
    const lists = await loadLanguageWords(language, 5);
    const folded = [...lists.answers, ...lists.guesses].map((word) => foldWord(word, lists.rules));
    expect(lists.answers.length).toBeGreaterThanOrEqual(700);
    expect(new Set(folded).size).toBe(folded.length);
    expect(folded.filter((word) => !/^[a-zñ]{5}$/.test(word))).toEqual([]);
    const days = await Promise.all(
      Array.from({ length: 700 }, (_, day) => loadDailyWord(language, day)),
    );
    const dictionary = new Dictionary(lists);
    expect(new Set(days.filter((word) => dictionary.isWordInDictionary(word))).size).toBe(700);
  },
);

it('knows French words of other lengths', async () => {
  expect((await loadLanguageWords('fr', 6)).guesses).toContain('soleil');
});

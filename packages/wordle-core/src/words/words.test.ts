import { readFileSync } from 'node:fs';
import { sweep } from '@sprout-arcade/testing';
import { describe, expect, it } from 'vitest';
import { selectWords } from '../../scripts/select-words.js';
import { credits } from '../../scripts/sources.js';
import { fiveLetterWords, loadWords, WORD_LENGTHS } from './index.js';

const { answers, guesses } = fiveLetterWords;
const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

describe('the five-letter lists', () => {
  it('hold about 2,000 answers and at least 12,000 words in all, each once', () => {
    const words = [...answers, ...guesses];
    expect(answers.length).toBeGreaterThan(1900);
    expect(answers.length).toBeLessThan(2200);
    expect(words.length).toBeGreaterThanOrEqual(12_000);
    expect(new Set(words).size).toBe(words.length);
    expect(words.filter((word) => !/^[a-z]{5}$/.test(word))).toEqual([]);
  });

  it('have no answer in -s but those that are not plurals', () => {
    expect(answers.filter((word) => /[^su]s$/.test(word)).join(' ')).toBe(
      'alias atlas basis chaos corps ethos oasis',
    );
  });

  it.each(['trees', 'boxes', 'flies', 'baked', 'lynch', 'sperm', 'gonna', 'abler'])(
    'allow %s as a guess, but never hide it',
    (word) => expect(guesses).toContain(word),
  );
});

describe('the lists of every length', () => {
  it.each(sweep([4, 5], WORD_LENGTHS))(
    'have 500 answers of %i letters, as the script makes them',
    async (n) => {
      const words = await loadWords(n);
      expect(words.answers.length).toBeGreaterThanOrEqual(500);
      const selected = selectWords(n);
      expect(words.answers.join()).toBe(selected.answers.join());
      expect(words.guesses.join()).toBe(selected.guesses.join());
    },
  );

  it('name the lengths there are, when asked for another', async () => {
    await expect(loadWords(9)).rejects.toThrow('length must be one of 4, 5, 6, 7, 8, not 9');
  });

  it('ship with the licence of every source', () => {
    const { files } = JSON.parse(read('package.json')) as { files: string[] };
    expect(files).toContain('CREDITS.txt');
    for (const { licence } of credits) {
      expect(read('CREDITS.txt')).toContain(licence.replaceAll('\r\n', '\n'));
    }
  });
});

import { expect, it } from 'vitest';
import { selectNewerWords } from '../../scripts/select-words.js';
import { storedOpener } from '../solver/index.js';
import { fiveLetterWords, withNewerWords, withoutNewerWords } from './index.js';
import { newerWords } from './newer-words.generated.js';

it('holds the newer words that the script finds', () => {
  expect(newerWords).toEqual(selectNewerWords());
  expect(newerWords).toEqual(expect.arrayContaining(['vape', 'emoji', 'selfie', 'paywall']));
});

it('adds guesses of the lists’ length, which no stored proof claims to cover', () => {
  const lists = withNewerWords(fiveLetterWords);
  expect(lists.guesses).toContain('emoji');
  expect(lists.guesses).not.toContain('selfie');
  expect(storedOpener(lists)).toBeUndefined();
  expect(storedOpener(withoutNewerWords(lists))).toMatchObject({ guess: 'reast', exact: true });
});

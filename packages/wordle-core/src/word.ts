const ALREADY_NORMAL = /^[a-z]*$/;

/**
 * The one spelling by which words are compared: lower case, with accents composed. Two letters
 * need more than `toLowerCase`: it makes two code points of Turkish İ, and Greek Σ has two forms.
 */
export function normaliseWord(word: string): string {
  if (typeof word !== 'string') throw new TypeError(`a word must be a string, not ${typeof word}`);
  if (ALREADY_NORMAL.test(word)) return word;
  return word.normalize('NFC').replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** A word's letters in lower case, one code point each, so that every alphabet counts alike. */
export function lettersOf(word: string): string[] {
  return Array.from(normaliseWord(word));
}

import type { WordLists } from '../dictionary.js';
import { answers, guesses } from './five-letters.generated.js';

/** English words of five letters, sorted and in lower case. No word is in both lists. */
export const fiveLetterWords: WordLists = { answers, guesses };

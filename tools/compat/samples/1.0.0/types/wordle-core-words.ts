import type { WordLists } from '@sprout-arcade/wordle-core';
import type {
  WORD_LENGTHS,
  dailyWord,
  fiveLetterWords,
  loadWords,
} from '@sprout-arcade/wordle-core/words';
import type { Reads } from '../support/shapes.js';

export type Values = [
  Reads<typeof WORD_LENGTHS, readonly number[]>,
  Reads<typeof dailyWord, (day: number) => string>,
  Reads<typeof fiveLetterWords, WordLists>,
  Reads<typeof loadWords, (length: number) => Promise<WordLists>>,
];

export { dailyWord } from './daily-word.js';
export { fiveLetterWords, loadWords, WORD_LENGTHS } from './lists.js';
export { withNewerWords, withoutNewerWords } from './newer-words.js';

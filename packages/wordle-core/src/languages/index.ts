export { loadDailyWord } from './daily-word.js';
export { loadGuesses } from './guesses.js';
export { loadLanguageWords } from './lists.js';
export { LETTER_RULES, type WordLanguage } from './rules.js';

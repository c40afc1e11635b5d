export { loadDailyWord } from './daily-word.js';
export { loadLanguageWords } from './lists.js';
export { loadLongWords } from './long-words.js';
export type { WordLanguage } from './rules.js';

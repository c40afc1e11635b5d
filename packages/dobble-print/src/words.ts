export { addWords } from './words/add-words.js';

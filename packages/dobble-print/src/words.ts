export { addPairs, type NewSide } from './words/add-pairs.js';
export { addWords } from './words/add-words.js';
export { setWordsAgain } from './words/set-again.js';

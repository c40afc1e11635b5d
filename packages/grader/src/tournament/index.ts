export { printable } from '../program/fault.js';
export { writeWordFiles } from '../program/word-files.js';
export { runInOrder } from './in-order.js';
export { meanOf, shareInterval, type Mean } from './intervals.js';
export { placesOf, type Place } from './places.js';
export { playSnakeProgram, type SnakeProgramGame } from './snake-program.js';
export { playWordleProgram } from './wordle-program.js';
export {
  createWordleReferee,
  type Guesser,
  type WordleGame,
  type WordleRules,
} from './wordle-referee.js';

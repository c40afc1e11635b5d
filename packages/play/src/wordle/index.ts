export { createWordle, type WordleState } from './controller.js';
export { bestResults, wordLength } from './game.js';
export { LETTER_ROWS, WORDLE_KEYS } from './keys.js';
export { canContinueWordle } from './save.js';
export {
  announce,
  describeClue,
  describePrompt,
  describeResult,
  describeRow,
  RESULT_NAMES,
  wordleMessages,
} from './text.js';

export { dateOfDay, dayNumber } from './day.js';
export { Dictionary, type DictionaryOptions, type WordLists } from './dictionary.js';
export { dodgeGuess } from './dodge.js';
export { capitals, createRespeller, foldWord } from './fold.js';
export { findIgnoredClue, type IgnoredClue } from './hard-mode.js';
export { fitsClues, isWin, type ScoredGuess } from './history.js';
export { distinctLettersOf, type LetterRules } from './letter-rules.js';
export { GUESS_LIMIT, MODES, type ModeRules } from './modes.js';
export {
  drawAnswers,
  outcomeOf,
  playGuess,
  scoreBoards,
  type GameState,
  type GuessOptions,
  type GuessSource,
  type Outcome,
} from './referee.js';
export { replyTo, ReplyStatus, type GuessReply, type OpenGame } from './reply.js';
export { getCommonCharacterCount, GuessResult, scoreGuess, writeFeedback } from './score.js';
export { WordleServer, type GuessArgs, type WordSource } from './server.js';
export { UserDB } from './user-db.js';
export type { UserStore } from './user-store.js';
export {
  directionOf,
  findStray,
  foldLetters,
  lettersOf,
  OWN_WORD_LENGTHS,
  spellWord,
  type Spelling,
} from './word.js';

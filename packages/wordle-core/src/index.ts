export { Dictionary, type DictionaryOptions, type WordLists } from './dictionary.js';
export { GUESS_LIMIT, judgeGuess, ReplyStatus, type GuessReply, type OpenGame } from './judge.js';
export { getCommonCharacterCount, GuessResult, scoreGuess } from './score.js';
export { WordleServer, type GuessArgs } from './server.js';
export { UserDB } from './user-db.js';
export type { UserStore } from './user-store.js';
export { lettersOf } from './word.js';

export { createWordle, type WordleController } from './control/controller.js';
export {
  newGameId,
  type GameSource,
  type OpenProblem,
  type Outage,
  type Refusal,
} from './control/game-source.js';
export {
  coachTask,
  hasResult,
  guessesSpent,
  isBegun,
  isPlaying,
  rulesOf,
  startGame,
  type HostedGame,
  type WordleGame,
} from './control/game.js';
export { keysFor, nextStep, PLAYING_KEYS } from './control/keys.js';
export { alphabetOf, type Alphabet } from './control/letters.js';
export { findLanguage, GAME_LANGUAGES, type GameLanguage } from './control/language.js';
export { inLanguage, MENU_MODES, USUAL_LENGTH, type ModeChoice } from './control/mode.js';
export type { WordleState } from './control/state.js';
export { loadGameWords } from './control/words.js';
export {
  boardsOf,
  inPairs,
  keyTiles,
  tilesOf,
  type Board,
  type Row,
  type Tile,
} from './drawing/board.js';
export { examplesIn } from './drawing/examples.js';
export { letterRows } from './drawing/letters.js';
export { RESULT_NAMES } from './drawing/result-names.js';
export { shapeOf, type RowShape } from './drawing/shape.js';
export { shareText } from './drawing/share.js';
export {
  FIGURES,
  groupOf,
  groupsOf,
  languagesOf,
  resultsByDay,
  resultsIn,
  statisticsOf,
  type Statistics,
  type StatisticsGroup,
} from './drawing/statistics.js';
export {
  describeAccents,
  describeDay,
  describeDayResult,
  describeEnding,
  describeGame,
  describeMode,
  describeModeInParts,
  describePrompt,
  withLanguage,
  type WordleText,
} from './drawing/text.js';
export { modeAt, pathOf } from './storage/address.js';
export { makeChallenge, readChallenge } from './storage/challenge.js';
export { openResults } from './storage/results.js';
export { canContinueWordle } from './storage/daily-game.js';
export { countSchema, lengthSchema, letterSchema } from './storage/schemas.js';
export { SETTING_NAMES } from './storage/settings.js';

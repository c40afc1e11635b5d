export {
  boardsOf,
  inPairs,
  keyLeaves,
  leavesOf,
  RESULT_NAMES,
  type Leaf,
  type Row,
} from './board.js';
export { monthOf, stepMonths } from './calendar.js';
export { challengeIn, makeChallenge, readChallenge } from './challenge.js';
export { isClassHosted, type Transport } from './control/class-api.js';
export { createWordle, type Wordle } from './controller.js';
export { coachTask, hasResult, isPlaying, type Game } from './game.js';
export { keysFor, nextStep, PLAYING_KEYS } from './keys.js';
export { capitals, letterRows } from './letters.js';
export { MENU_MODES, modeAt, pathOf, RULES, type Mode } from './mode.js';
export { IMPORT_LIMIT_MB, openResults } from './results.js';
export { canContinueWordle } from './save.js';
export { SETTING_NAMES } from './settings.js';
export { shareText } from './share.js';
export type { WordleState } from './state.js';
export {
  FIGURES,
  groupOf,
  groupsOf,
  resultsByDay,
  statisticsOf,
  type Group,
  type Statistics,
} from './statistics.js';
export {
  announce,
  describeDay,
  describeDayResult,
  describeEnding,
  describeImport,
  describeKey,
  describeLeaf,
  describeMode,
  describePrompt,
  describeRow,
  type WordleText,
} from './text.js';

export { createDobble, type DobbleController } from './control/controller.js';
export { deckSources, MOST_PER_CARD, type HomeMadeDeck } from './control/decks.js';
export { countOf, waitingNext } from './control/game.js';
export { allKeysOf, keysOf } from './control/keys.js';
export {
  localSeats,
  MAX_PEOPLE,
  seatCount,
  type DeckId,
  type DobbleOptions,
} from './control/options.js';
export { nearest } from './control/setup.js';
export type { DobbleState, DobbleIntent } from './control/state.js';
export {
  claimAt,
  hasChoice,
  placedCards,
  playerCardsOf,
  type Aims,
  type PlacedCard,
  type PlayerCards,
} from './control/player-cards.js';
export { pickKeys, tableKeys, type KeyLabel } from './control/table-keys.js';
export {
  FLASH_MS,
  matchOn,
  missOf,
  secondsLocked,
  standingsOf,
  type Outcome,
  type TableIntent,
  type TableState,
} from './control/table.js';
export {
  announce,
  formatTime,
  progressOf,
  raceFigures,
  resultFigures,
  resultTitle,
  type Figure,
} from './drawing/figures.js';
export { localTable } from './drawing/local-table.js';
export { menuOf, summaryOf, type MenuRow } from './drawing/menu.js';
export { sideFor, TARGET_SIDE, watchedSide } from './drawing/sides.js';
export {
  alikeTexts,
  cardLabel,
  outcomeText,
  pictureName,
  podiumText,
  symbolsText,
  symbolText,
  wayText,
  winnerText,
  type DobbleTranslate,
} from './drawing/wording.js';
export { hasSavedGame } from './storage/save-name.js';

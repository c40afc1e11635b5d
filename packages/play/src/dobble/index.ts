export { createDobble, type DobbleController } from './controller.js';
export { deckSources, MOST_PER_CARD, type HomeMadeDeck } from './decks.js';
export {
  announce,
  formatTime,
  progressOf,
  raceFigures,
  resultFigures,
  resultTitle,
  type Figure,
} from './figures.js';
export { countOf } from './game.js';
export { allKeysOf, keysOf, MENU_KEYS } from './keys.js';
export { localTable } from './local-table.js';
export { menuOf, summaryOf, type MenuRow } from './menu.js';
export { MAX_PEOPLE, type DeckId } from './options.js';
export { hasSavedGame } from './save-name.js';
export type { DobbleState, Intent } from './state.js';
export {
  claimAt,
  hasChoice,
  placedCards,
  stationOf,
  type PlacedCard,
  type Station,
} from './station.js';
export { pickKeys } from './table-keys.js';
export {
  matchOn,
  missOf,
  secondsLocked,
  standingsOf,
  type TableIntent,
  type TableState,
} from './table.js';
export {
  cardLabel,
  helpOf,
  outcomeText,
  pictureName,
  stationText,
  wayText,
  winnerText,
  type DobbleTranslate,
} from './wording.js';

export { createDobble, FLASH_MS, type DobbleController } from './controller.js';
export { deckSources, MOST_PER_CARD, type HomeMadeDeck } from './decks.js';
export { countOf, type Outcome } from './game.js';
export { allKeysOf, keysOf, MENU_KEYS } from './keys.js';
export { menuOf, summaryOf, type MenuRow } from './menu.js';
export { MAX_PEOPLE, type DeckId } from './options.js';
export { hasSavedGame } from './save-name.js';
export {
  announce,
  raceFigures,
  resultFigures,
  resultTitle,
  seatingOf,
  type Figure,
} from './screen.js';
export type { DobbleState, Intent } from './state.js';
export {
  claimAt,
  hasChoice,
  matchOn,
  placedCards,
  secondsLocked,
  stationOf,
  type Aims,
  type PlacedCard,
  type Station,
} from './station.js';
export { pickKeys, pressAtTable, tableKeys } from './table-keys.js';
export {
  cardLabel,
  formatTime,
  helpOf,
  outcomeText,
  pictureName,
  standingsOf,
  stationText,
  winnerText,
  type DobbleTranslate,
  type Seating,
} from './wording.js';
export { dobbleMessages } from './messages/index.js';

export { Card, sharedSymbols } from './card.js';
export { checkDeck, type DeckProblem, type DeckReport } from './check.js';
export { Deck } from './deck.js';
export {
  deckGenerator,
  generateSymbols,
  type DeckGenerator,
  type SymbolSource,
} from './generator.js';
export { Pair } from './pair.js';
export {
  MAX_SYMBOLS_PER_CARD,
  MIN_SYMBOLS_PER_CARD,
  numberedCards,
  planDeck,
  type DeckPlan,
  type Shortfall,
} from './plan.js';
export { completeDeck, type Completion } from './complete.js';
export { fewerCards } from './fewer.js';
export { deckOffers, largestDeck, type DeckOffer } from './offers.js';
export {
  canDeal,
  dealTable,
  judgeClaim,
  MAX_PLAYERS,
  type Claim,
  type Setup,
  type Verdict,
} from './ways/play.js';
export { WAYS, type Pairing, type Seat, type Table, type Way } from './ways/table.js';
export { viewTable, type SeatView, type ShownCard, type TableView } from './ways/view.js';
export { BOT_LEVELS, planClaim, type BotLevel, type BotPlan } from './ways/bot.js';

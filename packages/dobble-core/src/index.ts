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

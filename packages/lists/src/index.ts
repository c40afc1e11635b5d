export { readDeck, type DeckOptions, type ListedCard } from './deck.js';
export { LIMITS } from './limits.js';
export { readList, readSymbols, type Entry, type ListOptions } from './list.js';
export type { Reading, Remark } from './reading.js';
export type { Separator } from './separator.js';
export { writeDeck, writeDeckFile, type DeckFormat } from './write-deck.js';

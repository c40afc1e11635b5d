export { readDeck, type DeckOptions, type ListedCard } from './deck.js';
export { LIMITS } from './limits.js';
export { readList, readSymbols, type Entry, type ListOptions } from './list.js';
export { readPairs, type Pair, type PairOptions } from './pairs.js';
export type { Layout, Reading, Remark, Row } from './reading.js';
export { filledColumns } from './row.js';
export type { Separator } from './separator.js';
export { openFile, type Source } from './source.js';
export { writeDeck, writeDeckFile, type DeckFormat } from './write-deck.js';

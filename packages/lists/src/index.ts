import { en } from './messages/en.js';

export { readDeck, type DeckOptions, type ListedCard } from './deck.js';
export { LIMITS } from './limits.js';
export { readList, readSymbols, type Entry, type ListOptions } from './list.js';
export type { Reading, Remark } from './reading.js';
export type { Separator } from './separator.js';
export { writeDeck, type DeckFormat } from './write-deck.js';

/**
 * A sentence for each `Remark`. Besides its values, pass what the user knows each option as, a flag
 * or a control's label: `headerRows`, `separator`, `column` and `labelColumns`.
 */
export const listMessages = { en } as const;

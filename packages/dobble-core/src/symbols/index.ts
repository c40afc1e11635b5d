export { cardsFor, dealSymbols, fullestOffer, unmatchedSymbols, type Deal } from './deal.js';
export { chooseSymbols, mostAtOnce, poolOf, type Rotation, type SymbolPool } from './rotation.js';
export { areAlike, findAlike, wordKey, type AlikeGroup } from './sameness.js';
export { sideOf, type Side, type SideIndex, type Sides } from './sides.js';

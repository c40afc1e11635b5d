export { createAdviser, type Adviser, type Candidates, type Forecast } from './adviser.js';
export type { AdviceOptions, Lexicon, Openers } from './lexicon.js';
export { loadLexicon } from './load.js';

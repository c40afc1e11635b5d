import type { WordLists } from '../dictionary.js';
import type { ScoredGuess } from '../history.js';
import { SearchPosition, type Position } from './position.js';
import { Search } from './search.js';
import { createVocabulary } from './vocabulary.js';

/** Solves games on one pair of lists. It keeps its tables and proofs from one position to the next. */
export interface Solver {
  /** The game after these clues. In hard mode they also decide which guesses are legal. */
  readonly position: (
    history?: readonly ScoredGuess[],
    mode?: { readonly hard?: boolean },
  ) => Position;
}

/** Takes words of one length, from 4 to 8 letters, in any alphabet. Throws a `RangeError` if not. */
export function createSolver(lists: WordLists): Solver {
  const search = new Search(createVocabulary(lists));
  return {
    position: (history = [], { hard = false } = {}) => new SearchPosition(search, history, hard),
  };
}

// The proofs of a game's first two turns take longest, so those of common first guesses are stored.
import type { ScoredGuess, WordLists } from '@sprout-arcade/wordle-core';
import { storedOpener, type Solution } from '@sprout-arcade/wordle-core/solver';
import { withoutNewerWords } from '@sprout-arcade/wordle-core/words';
import { LISTS, OPENINGS } from './openings.generated.js';

/** What is stored of one turn: for the player's guess, and for the best one. */
export interface StoredTurn {
  readonly yours?: Solution;
  readonly best?: Solution;
}

/** The first guesses whose figures are stored. */
export const STORED_OPENINGS: readonly string[] = Object.keys(OPENINGS);

/** Names built-in lists, and no others: only those have a stored opener, which goes by their hash. */
export function nameLists(lists: WordLists): string | undefined {
  const opener = storedOpener(withoutNewerWords(lists));
  return opener && [lists.answers.length, lists.guesses.length, opener.total].join('-');
}

/** What is stored of the first turns of a game, in order. It may be nothing. */
export function storedTurns(
  lists: WordLists,
  [first]: readonly ScoredGuess[],
  hard: boolean,
): StoredTurn[] {
  if (!first || hard || !STORED_OPENINGS.includes(first.guess)) return [];
  const opening = OPENINGS[first.guess];
  if (!opening || nameLists(lists) !== LISTS) return [];
  const reply = opening.replies[first.results.join('')];
  return [
    { yours: { guess: first.guess, total: opening.total, exact: true } },
    { best: reply && { guess: reply[0], total: reply[1], exact: true } },
  ];
}

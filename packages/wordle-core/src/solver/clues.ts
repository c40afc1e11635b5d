import type { ScoredGuess } from '../history.js';
import type { LetterRules } from '../letter-rules.js';
import { GuessResult, scoreLetters } from '../score.js';
import { foldLetters, lettersOf } from '../word.js';

/** Stands for any letter that no clue mentions. */
const BLANK = '\0';

/** Throws unless every clue is about a word of this length. */
export function checkClues(
  history: readonly ScoredGuess[],
  wordLength: number,
  rules?: LetterRules,
): void {
  const known: readonly unknown[] = Object.values(GuessResult);
  for (const { guess, results } of history) {
    const { length } = foldLetters(guess, rules);
    if (length !== wordLength) {
      throw new RangeError(`"${guess}" has ${length} letters, but the answers have ${wordLength}`);
    }
    if (results.length !== length || !results.every((result) => known.includes(result))) {
      throw new RangeError(`the clue for "${guess}" needs one GuessResult for each letter`);
    }
  }
}

/**
 * Whether any string of letters fits. If one does, so does one with no more than the clues force:
 * the correct letters, then each present letter wherever no guess had it, and blanks.
 */
function isPossible(history: readonly ScoredGuess[]): boolean {
  const rows = history.map(({ guess, results }) => ({ letters: lettersOf(guess), results }));
  const word = Array.from(rows[0]?.letters ?? [], (_, place) => {
    const row = rows.find(({ results }) => results[place] === GuessResult.CORRECT);
    return row?.letters[place] ?? BLANK;
  });

  const unplaced: string[] = [];
  for (const { letters, results } of rows) {
    const unclaimed = [...word, ...unplaced];
    for (const letter of letters.filter((_, place) => results[place] !== GuessResult.ABSENT)) {
      if (unclaimed.includes(letter)) unclaimed.splice(unclaimed.indexOf(letter), 1);
      else unplaced.push(letter);
    }
  }

  const placeFrom = (index: number): boolean => {
    const letter = unplaced[index];
    if (letter === undefined) return true;
    return word.some((held, place) => {
      if (held !== BLANK || rows.some(({ letters }) => letters[place] === letter)) return false;
      word[place] = letter;
      if (placeFrom(index + 1)) return true;
      word[place] = BLANK;
      return false;
    });
  };
  return (
    placeFrom(0) &&
    rows.every(({ letters, results }) => scoreLetters(letters, word).join() === results.join())
  );
}

/**
 * The indexes of clues that no word at all could give together, whatever the lists. None can be
 * left out: the rest would be possible. It is empty if the history does not contradict itself.
 */
export function findClash(history: readonly ScoredGuess[]): number[] {
  checkClues(history, lettersOf(history[0]?.guess ?? '').length);
  const clashes = (indexes: readonly number[]): boolean =>
    !isPossible(history.filter((_, index) => indexes.includes(index)));

  const all = [...history.keys()];
  if (!clashes(all)) return [];
  return all.reduceRight((kept, index) => {
    const rest = kept.filter((other) => other !== index);
    return clashes(rest) ? rest : kept;
  }, all);
}

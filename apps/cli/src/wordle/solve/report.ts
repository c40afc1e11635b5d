import { capitals, GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import type { Position, Progress, Solution } from '@sprout-arcade/wordle-core/solver';

const MOST_WORDS_NAMED = 12;

const figure = (value: number): string => value.toLocaleString('en');
const guessCount = (count: number): string =>
  `${figure(count)} ${count === 1 ? 'guess' : 'guesses'}`;

/** One short line on a proof that is under way. */
export function progressLine({ done, best }: Progress): string {
  const total = best.total === null ? 'no sure win yet' : `total ${figure(best.total)}`;
  return `${(done * 100).toFixed(1)}% tried. Best so far: ${capitals(best.guess)}, ${total}`;
}

/** Why no word remains though the clues agree, given the other legal words that fit them. */
export function noAnswerReason(legal: readonly string[]): string {
  const reason = 'the clues agree, but no word in the list of answers fits them.';
  if (legal.length === 0) return reason;
  const count =
    legal.length === 1 ? '1 other legal word does' : `${figure(legal.length)} other legal words do`;
  return `${reason} ${count}. For a game played elsewhere, give the same clues to "arcade wordle advise".`;
}

function remainingLine(remaining: readonly string[]): string {
  const count =
    remaining.length === 1 ? '1 word remains' : `${figure(remaining.length)} words remain`;
  return remaining.length > MOST_WORDS_NAMED
    ? `${count}.`
    : `${count}: ${capitals(remaining.join(', '))}.`;
}

/** A solution for people. `isFixed` says that the user chose the guess. */
export function describeSolution(
  position: Position,
  { guess, total, exact }: Solution,
  isFixed: boolean,
): string {
  const { remaining } = position;
  const word = capitals(guess);
  if (total === 0) return `The game is won: the word is ${word}.\n`;

  const lines = [remainingLine(remaining)];
  const scope = isFixed ? ` that starts with ${word}` : '';
  if (total === null) {
    // Once time has run out, there is none for an estimate.
    const wins = exact ? position.estimate({ first: guess }).wins : 0;
    lines.push(
      exact
        ? `Proved: no strategy${scope} is sure to win within ${GUESS_LIMIT} guesses.`
        : `Time ran out before a strategy${scope} was found that is sure to win.`,
    );
    if (wins > 0) lines.push(`${word} can still find ${figure(wins)} of them in time.`);
    if (!exact && !isFixed) lines.push(`Best guess so far: ${word}`);
  } else {
    lines.push(
      `${isFixed ? 'Guess' : 'Best guess'}${exact || isFixed ? '' : ' so far'}: ${word}`,
      `Total: ${guessCount(total)}, or ${(total / remaining.length).toFixed(3)} a word.`,
      exact ? `Proved: no strategy${scope} does better.` : 'Not proved: time ran out.',
    );
  }
  return `${lines.join('\n')}\n`;
}

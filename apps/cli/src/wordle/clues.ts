import { findStray, GUESS_LIMIT, GuessResult, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { InputError } from '../failure.js';

const RESULTS = new Map<string, GuessResult>([
  ['G', GuessResult.CORRECT],
  ['Y', GuessResult.PRESENT],
  ['B', GuessResult.ABSENT],
]);

function parseClue(text: string): ScoredGuess {
  const [, guess = '', marks = ''] = /^(.*)=([GYB]+)$/i.exec(text) ?? [];
  if (!guess || findStray(guess)) {
    throw new InputError(
      `"${text}" is not a clue. Write a word, "=", and G, Y or B for each letter, as in crane=BYBBG.`,
    );
  }
  return {
    guess,
    results: Array.from(marks.toUpperCase()).flatMap((mark) => RESULTS.get(mark) ?? []),
  };
}

/** Reads arguments such as `crane=BYBBG`. */
export function parseClues(texts: readonly string[]): ScoredGuess[] {
  if (texts.length > GUESS_LIMIT) {
    throw new InputError(`a game has ${GUESS_LIMIT} guesses, but there are ${texts.length} clues.`);
  }
  return texts.map(parseClue);
}

/** Names the clues that clash, as they were typed. It is undefined if none does. */
export function clashReason(
  clash: readonly number[],
  texts: readonly string[],
): string | undefined {
  if (clash.length === 0) return undefined;
  const named = new Intl.ListFormat('en-GB').format(
    clash.map((index) => `${index + 1} (${texts[index] ?? ''})`),
  );
  return clash.length > 1
    ? `clues ${named} contradict each other. Check their colours.`
    : `clue ${named} is impossible: no word gives it. Check its colours.`;
}

import { scoreGuess, type LetterRules } from '@sprout-arcade/wordle-core';

/** The words that would give each feedback to a guess. */
export function splitWords(
  guess: string,
  words: readonly string[],
  rules?: LetterRules,
): Map<string, string[]> {
  const classes = new Map<string, string[]>();
  for (const word of words) {
    const feedback = scoreGuess(guess, word, rules).join();
    const others = classes.get(feedback);
    if (others) others.push(word);
    else classes.set(feedback, [word]);
  }
  return classes;
}

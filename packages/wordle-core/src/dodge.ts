import type { LetterRules } from './letter-rules.js';
import { scoreGuess } from './score.js';

/**
 * The candidates that an evasive word retreats to: the largest group that scores a guess alike. A tie
 * goes to the group whose clue tells least, so the guess wins only when no other word is left.
 */
export function dodgeGuess(
  guess: string,
  candidates: readonly string[],
  rules?: LetterRules,
): string[] {
  const groups = new Map<string, { words: string[]; vagueness: number }>();
  for (const word of candidates) {
    const results = scoreGuess(guess, word, rules);
    const vagueness = results.reduce<number>((sum, result) => sum + result, 0);
    const group = groups.get(results.join('')) ?? { words: [], vagueness };
    group.words.push(word);
    groups.set(results.join(''), group);
  }
  const [safest] = [...groups.values()].sort(
    (a, b) => b.words.length - a.words.length || b.vagueness - a.vagueness,
  );
  return safest?.words ?? [];
}

import { findIgnoredClue } from '../hard-mode.js';
import type { ScoredGuess } from '../history.js';
import { GUESS_LIMIT } from '../modes.js';
import { scoreGuess, writeFeedback, type GuessResult } from '../score.js';
import type { Strategy } from '../solver/index.js';

/** A clue from text such as `crane=BYBBG`. */
export function clue(text: string): ScoredGuess {
  const [guess, marks] = text.split('=');
  return {
    guess: guess!,
    results: Array.from(marks!, (mark) => 'GYB'.indexOf(mark) as GuessResult),
  };
}

/** Hard mode as the game has it, which shares no code with the solver's version. */
export const keepsClues = (word: string, history: readonly ScoredGuess[]) =>
  !findIgnoredClue(word, history);

/** The least total, by trying every guess at every turn: no bounds, no order. Infinity if none. */
export function exhaustiveTotal(
  words: readonly string[],
  answers: readonly string[],
  history: readonly ScoredGuess[],
  { hard, first }: { hard: boolean; first?: string },
) {
  const scores = new Map(
    words.map((w) => [w, new Map(answers.map((a) => [a, writeFeedback(scoreGuess(w, a))]))]),
  );
  const known = new Map<string, number>();

  function least(set: readonly string[], legal: readonly string[], left: number): number {
    if (left <= 0) return Infinity;
    if (set.length === 1) return 1;
    const key = `${left} ${set.join()} ${legal.join()}`;
    if (!known.has(key)) known.set(key, Math.min(...legal.map((w) => after(w, set, legal, left))));
    return known.get(key)!;
  }

  function after(guess: string, set: readonly string[], legal: readonly string[], left: number) {
    const marksOf = (answer: string) => scores.get(guess)!.get(answer)!;
    const rest = set.filter((answer) => answer !== guess);
    let total = left > 0 ? set.length : Infinity;
    for (const marks of new Set(rest.map(marksOf))) {
      const members = rest.filter((answer) => marksOf(answer) === marks);
      const narrows = hard && members.length > 1 && left > 1;
      const next = narrows
        ? legal.filter((w) => keepsClues(w, [clue(`${guess}=${marks}`)]))
        : legal;
      total += least(members, next, left - 1);
    }
    return total;
  }

  const legal = words.filter((word) => !hard || keepsClues(word, history));
  const left = GUESS_LIMIT - history.length;
  return first === undefined ? least(answers, legal, left) : after(first, answers, legal, left);
}

/** The clues that an answer gives as it is played through a strategy, the winning one included. */
export function playThrough(strategy: Strategy, answer: string): ScoredGuess[] {
  const results = scoreGuess(strategy.guess, answer);
  const rest =
    strategy.guess === answer ? [] : playThrough(strategy.next![writeFeedback(results)]!, answer);
  return [{ guess: strategy.guess, results }, ...rest];
}

import type { Random } from '@sprout-arcade/random';
import { GuessResult, lettersOf, scoreGuess } from '@sprout-arcade/wordle-core';
import { areSameResults, type Reply } from './replies.js';

/** One guess, and the reply to it. */
export interface Turn extends Reply {
  readonly guess: string;
}

/** How many words are weighed for each guess that is meant to try the scoring. */
const PROBES_WEIGHED = 200;

/** Whether a word has some letter more than once. */
export function hasRepeat(word: string): boolean {
  const letters = lettersOf(word);
  return new Set(letters).size < letters.length;
}

/** The letters that two words share, each once. No way of counting shared letters gives fewer. */
export function sharedLetters(a: string, b: string): string[] {
  return [...new Set(lettersOf(a))].filter((letter) => lettersOf(b).includes(letter));
}

/** Whether a turn's results are the right ones for a hidden word. */
export function fits({ guess, results }: Turn, word: string): boolean {
  return areSameResults(scoreGuess(guess, word), results);
}

/** Whether a turn's results say that every letter is right. */
export const isAllCorrect = (turn: Turn): boolean => fits(turn, turn.guess);

/**
 * The word that some turns contradict least, for a server whose scoring is wrong. Most mistakes are
 * between PRESENT and ABSENT, and most of those on repeated letters, so these weigh less.
 */
export function nearestWord(words: readonly string[], turns: readonly Turn[]): string | undefined {
  const weighed = turns.map((turn) => ({ ...turn, weight: hasRepeat(turn.guess) ? 1 : 2 }));
  let best: { word: string; cost: number } | undefined;
  for (const word of words) {
    let cost = 0;
    for (const { guess, results, weight } of weighed) {
      for (const [place, right] of scoreGuess(guess, word).entries()) {
        if (results[place] === right) continue;
        cost +=
          right === GuessResult.CORRECT || results[place] === GuessResult.CORRECT ? 8 : weight;
      }
    }
    if (!best || cost < best.cost) best = { word, cost };
  }
  return best?.word;
}

/** Chooses misses for a known word, so that each way in which a repeated letter can score is tried. */
export function createProber(words: readonly string[], random: Random): (hidden: string) => string {
  const repeating = words.filter(hasRepeat);
  const tried = new Map<string, number>();
  return (hidden) => {
    const drawn = Array.from({ length: repeating.length && PROBES_WEIGHED }, () =>
      random.pick(repeating),
    );
    const [probe] = drawn
      .filter((guess) => guess !== hidden)
      .map((guess) => {
        const letters = lettersOf(guess);
        const letter = letters.find((each, place) => letters.indexOf(each) < place);
        const pattern = scoreGuess(guess, hidden)
          .filter((_, place) => letters[place] === letter)
          .join('');
        return { guess, pattern, times: tried.get(pattern) ?? 0 };
      })
      .sort((a, b) => a.times - b.times);
    if (!probe) return random.pick(words.filter((word) => word !== hidden));
    tried.set(probe.pattern, probe.times + 1);
    return probe.guess;
  };
}

import {
  findIgnoredClue,
  foldWord,
  GUESS_LIMIT,
  isWin,
  scoreGuess,
  type IgnoredClue,
  type ScoredGuess,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import { ProgramFault, quote } from '../program/fault.js';

/** What every game of a run is played by. */
export interface WordleRules {
  readonly lists: WordLists;
  readonly hard: boolean;
  /** For a player that is not told the lists, and so cannot be held to them. */
  readonly allowsAnyWord?: boolean;
}

/** One strategy's game against one answer. */
export interface WordleGame {
  readonly answer: string;
  /** Those that were scored, as the lists spell them. */
  readonly guesses: readonly string[];
  readonly won: boolean;
  readonly ending: 'won' | 'lost' | 'bad-guess' | 'no-guess' | ProgramFault['ending'];
  /** Why it ended before its sixth guess. It follows the strategy's name. */
  readonly reason?: string;
}

/** Gives the next guess, or none if it knows no word that fits. It may throw a `ProgramFault`. */
export type Guesser = (
  history: readonly ScoredGuess[],
) => Promise<string | undefined> | string | undefined;

function hardModeNeed(clue: IgnoredClue): string {
  if (clue.code === 'place') return `"${clue.letter}" as letter ${clue.place + 1}`;
  return clue.count === 1 ? `"${clue.letter}" in it` : `"${clue.letter}" ${clue.count} times`;
}

/** A function that plays one game. An illegal guess loses it, since the protocol has no second try. */
export function createWordleReferee({
  lists: { answers, guesses, rules },
  hard,
  allowsAnyWord,
}: WordleRules): (guesser: Guesser, answer: string) => Promise<WordleGame> {
  const spellings = new Map([...guesses, ...answers].map((word) => [foldWord(word, rules), word]));

  return async (guesser, answer) => {
    const history: ScoredGuess[] = [];
    function ended(ending: WordleGame['ending'], reason?: string): WordleGame {
      const played = history.map(({ guess }) => guess);
      return { answer, guesses: played, won: ending === 'won', ending, ...(reason && { reason }) };
    }

    while (history.length < GUESS_LIMIT) {
      let reply: string | undefined;
      try {
        reply = await guesser(history);
      } catch (error) {
        if (error instanceof ProgramFault) return ended(error.ending, error.message);
        throw error;
      }
      if (reply === undefined) return ended('no-guess', 'knew no word that fits');

      const guess = spellings.get(foldWord(reply, rules)) ?? (allowsAnyWord ? reply : undefined);
      if (guess === undefined) {
        return ended('bad-guess', `guessed ${quote(reply)}, which is in neither list`);
      }
      const ignored = hard ? findIgnoredClue(guess, history, rules) : null;
      if (ignored) {
        const need = hardModeNeed(ignored);
        return ended('bad-guess', `guessed ${quote(reply)}, but hard mode needs ${need}`);
      }
      const scored = { guess, results: scoreGuess(guess, answer, rules) };
      history.push(scored);
      if (isWin(scored)) return ended('won');
    }
    return ended('lost');
  };
}

import type { ScoredGuess, WordLists } from '@sprout-arcade/wordle-core';
import type { Lexicon } from '@sprout-arcade/wordle-core/advice';
import type { GameLanguage } from '../../control/language.js';

/** What the coach is asked about. */
export interface Question {
  readonly task: 'advise' | 'review';
  readonly length: number;
  readonly language: GameLanguage;
  /** Each board's clues, up to the one that found its word. */
  readonly boards: readonly (readonly ScoredGuess[])[];
  /** The hidden words, where they are known. They count as possible whatever the lists hold. */
  readonly answers: readonly string[];
  readonly hard: boolean;
  /** How many guesses the game allows. */
  readonly limit: number;
  /** Whether it is the game that the solver proves things about: one fixed word, in six guesses. */
  readonly isClassic: boolean;
}

/** A question as it goes to a worker, which has no lists of its own. */
export interface CoachRequest extends Question {
  readonly words: WordLists;
}

/** A question about a game played elsewhere, in which any legal word may be hidden. */
export interface OutsideQuestion {
  readonly task: 'outside';
  readonly length: number;
  readonly language: GameLanguage;
  readonly history: readonly ScoredGuess[];
  /** With the hidden word it asks for a review, and without it for the next guess. */
  readonly answer?: string;
  readonly hard: boolean;
  readonly anyWord?: boolean;
}

/** Such a question as it goes to a worker. */
export interface OutsideRequest extends OutsideQuestion {
  readonly lexicon: Lexicon;
}

/** The request's lists, with any answer or guess of the game that they lack. */
export function listsOf({ words, answers, boards }: CoachRequest): WordLists {
  const isNew = (word: string): boolean => !words.answers.includes(word);
  const played = boards.flat().map(({ guess }) => guess);
  return {
    answers: [...words.answers, ...answers.filter(isNew)],
    guesses: [...words.guesses, ...played.filter((w) => isNew(w) && !words.guesses.includes(w))],
  };
}

// The solver compares plain letters. So the coach works without accents, and puts them back after.
import { foldWord } from '@sprout-arcade/wordle-core';
import type { Advice } from './advice.js';
import type { Evaluation } from './ratings.js';
import type { CoachRequest } from './request.js';
import type { Review } from './turns.js';

/** Gives a folded word its true spelling. */
type Spell = (folded: string) => string;

/** A request with every word folded under its lists' rules, and the way back. */
export function foldRequest(request: CoachRequest): [CoachRequest, Spell] {
  const { words, answers, boards } = request;
  const spellings = new Map<string, string>();
  function fold(word: string): string {
    const folded = foldWord(word, words.rules);
    if (folded !== word) spellings.set(folded, word);
    return folded;
  }
  const folded = {
    ...request,
    words: { answers: words.answers.map(fold), guesses: words.guesses.map(fold) },
    answers: answers.map(fold),
    boards: boards.map((history) => history.map((clue) => ({ ...clue, guess: fold(clue.guess) }))),
  };
  return [folded, (word) => spellings.get(word) ?? word];
}

function spellEvaluation(evaluation: Evaluation, spell: Spell): Evaluation {
  return { ...evaluation, guess: spell(evaluation.guess) };
}

/** Advice with its words as they are spelt. */
export function spellAdvice(advice: Advice, spell: Spell): Advice {
  const { remaining, best } = advice;
  return { ...advice, remaining: remaining.map(spell), best: spellEvaluation(best, spell) };
}

/** A review with its words as they are spelt. */
export function spellReview(review: Review, spell: Spell): Review {
  return review.map((turns) =>
    turns.map(({ guess, comparison, remaining, ...turn }) => ({
      ...turn,
      guess: spell(guess),
      remaining: { ...remaining, likely: remaining.likely.map(spell) },
      ...(comparison && {
        comparison: {
          ...comparison,
          yours: spellEvaluation(comparison.yours, spell),
          best: spellEvaluation(comparison.best, spell),
        },
      }),
    })),
  );
}

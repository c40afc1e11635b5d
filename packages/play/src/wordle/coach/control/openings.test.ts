import { sweep } from '@sprout-arcade/testing';
import { createSolver } from '@sprout-arcade/wordle-core/solver';
import { fiveLetterWords, withNewerWords } from '@sprout-arcade/wordle-core/words';
import { describe, expect, it } from 'vitest';
import { startGame } from '../../control/game.js';
import { cluesFor } from '../../testing/coach.js';
import { questionAbout } from './game-question.js';
import { LISTS } from './openings.generated.js';
import { nameLists, STORED_OPENINGS, storedTurns } from './openings.js';
import { isProved } from './ratings.js';
import { review } from './review.js';

const words = withNewerWords(fiveLetterWords);

describe('the stored openings', () => {
  it('were made from today’s lists, for every answer of five different letters', () => {
    expect(nameLists(words), 'the lists have changed: run `pnpm openings`').toBe(LISTS);
    const varied = words.answers.filter((word) => new Set(word).size === 5);
    expect(varied.filter((word) => !STORED_OPENINGS.includes(word))).toEqual([]);
  });

  it.each(sweep(['slate'], ['slate', 'crane', 'adieu']))(
    'have the solver’s totals: %s',
    (first) => {
      const misses = words.answers.find((word) => !new RegExp(`[${first}]`).test(word))!;
      const clues = cluesFor(misses, first);
      const [opening, reply] = storedTurns(words, clues, false);
      const solver = createSolver(words);
      expect(opening!.yours).toEqual(solver.position([]).solve({ first }));
      expect(reply!.best!.total).toBe(solver.position(clues).solve().total);
      expect(reply!.best).toEqual(solver.position(clues).solve({ first: reply!.best!.guess }));
    },
  );

  it('say nothing of hard mode, other lists or other words', () => {
    const clues = cluesFor('jumbo', 'slate');
    expect(storedTurns(words, clues, true)).toEqual([]);
    expect(storedTurns(fiveLetterWords, clues, false)).toEqual([]);
    expect(
      storedTurns({ ...words, answers: words.answers.with(9, 'zzzzz') }, clues, false),
    ).toEqual([]);
    expect(storedTurns(words, cluesFor('jumbo', 'fuzzy'), false)).toEqual([]);
  });

  it('are proved in a review before any search begins', () => {
    const game = { ...startGame('id', 'practice', ['jumbo']), guesses: ['slate', 'round'] };
    const [, , turns] = review({ ...questionAbout(game, 'review', false), words }, () => 0);
    const [first, second] = turns![0]!.map(({ comparison }) => comparison!);
    expect([first!.yours, first!.best, second!.best].map(isProved)).toEqual([true, true, true]);
  });
});

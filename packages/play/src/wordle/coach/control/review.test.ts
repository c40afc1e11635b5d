import { sweep } from '@sprout-arcade/testing';
import { createSolver } from '@sprout-arcade/wordle-core/solver';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startGame, type WordleGame } from '../../control/game.js';
import { cluesFor, TRAP } from '../../testing/coach.js';
import { t } from '../../testing/player.js';
import { describeLimits } from '../drawing/advice-text.js';
import { reviewCards } from '../drawing/review-card.js';
import { questionAbout } from './game-question.js';
import { isProved, isWorse } from './ratings.js';
import { review } from './review.js';

const played = (
  answers: string[],
  guesses: string[],
  changes: Partial<WordleGame> = {},
): WordleGame => ({
  ...startGame('id', 'practice', answers),
  guesses,
  ...changes,
});

const reviewsOf = (game: WordleGame, words = TRAP, now = () => 0) =>
  review({ ...questionAbout(game, 'review', game.hard), words }, now);

/** A board's final cards as text, with ≈ after whatever is not proved. */
function cardsOf(game: WordleGame, board = 0) {
  const turns = [...reviewsOf(game)].at(-1)![board]!;
  return reviewCards(turns, game, t).map(({ words, evaluations, ratings, risk }) =>
    [words, ...evaluations, ...ratings]
      .map(({ text, isProved }) => (isProved ? text : `${text}≈`))
      .concat(risk ? t(`review.${risk}`) : [])
      .join(' | '),
  );
}

describe('a review', () => {
  it('tells a good guess with bad luck from a poor guess with good luck', () => {
    expect(cardsOf(played(['watch'], ['blimp', 'catch', 'watch']))).toEqual([
      '7 words → 3 | Yours: 2.43 | Best, BLIMP: 2.43 | Superb | Unlucky',
      '3 words → 2 | Yours: 2.00 | Best, CATCH: 2.00 | Superb | Unlucky',
      '2 words → found | Yours: 1.50 | Best, WATCH: 1.50 | Superb | Lucky',
    ]);
    expect(cardsOf(played(['match'], ['fuzzy', 'match']))).toEqual([
      '7 words → 7 | Yours: 3.43 | Best, BLIMP: 2.43 | Weak | Average',
      '7 words → found | Yours: 3.14 | Best, BLIMP: 2.43 | Weak | Very lucky',
    ]);
  });

  it('says where a sure win was given up, and where there was none', () => {
    const misses = ['fuzzy', 'fuzzy', 'fuzzy', 'fuzzy', 'fuzzy', 'fuzzy'];
    const cards = cardsOf(played(['watch'], misses));
    expect(cards[2]).toMatch(/Weak≈.*This word gave up a sure win\.$/);
    expect(cards[5]).toMatch(/Best, .ATCH: .*Weak≈.*No strategy was sure to win in time\.$/);
  });

  it('counts each of several boards up to its win, and judges no skill', () => {
    const game = played(['match', 'watch'], ['blimp', 'match', 'watch'], { kind: 'double' });
    expect(cardsOf(game)).toEqual(['7 words → 1 | Lucky', '1 word → found | Average']);
    expect(cardsOf(game, 1)).toHaveLength(3);
    expect(describeLimits(game, 'review', t).join()).toContain('does not judge skill');
  });

  it('finds no luck in an evasive game', () => {
    expect(cardsOf(played(['watch'], ['blimp'], { kind: 'evasive' }))).toEqual(['7 words → 3']);
  });

  it('takes a challenge whose word and guesses are not in the lists', () => {
    const cards = cardsOf(played(['natch'], ['qajaq', 'natch'], { kind: 'challenge' }));
    expect(cards[1]).toMatch(/^8 words → found/);
  });

  it('has luck that averages one half over the answers, whatever the guess', () => {
    const words = { answers: fiveLetterWords.answers.slice(0, 30), guesses: [] };
    fc.assert(
      fc.property(fc.constantFrom(...fiveLetterWords.answers.slice(0, 90)), (guess) => {
        const lucks = words.answers.map((answer) => {
          const [counted] = reviewsOf(played([answer], [guess]), words);
          return counted![0]![0]!.luck;
        });
        expect(lucks.reduce((a, b) => a + b) / lucks.length).toBeCloseTo(0.5);
      }),
      { numRuns: sweep(4, 15) },
    );
  });

  it('calls a figure proved only if it is the solver’s, however short the time', () => {
    const pool = fiveLetterWords.answers.filter((word) => /^s.a/.test(word));
    const lists = fc.shuffledSubarray(pool, { minLength: 8, maxLength: 30 });
    fc.assert(
      fc.property(lists, fc.boolean(), fc.integer({ min: 0, max: 4000 }), (answers, hard, tick) => {
        const words = { answers, guesses: [] };
        const [answer = '', guess = ''] = answers;
        const solver = createSolver(words);
        let ms = 0;
        const game = played([answer], [guess, answer], { hard });
        for (const [turns = []] of reviewsOf(game, words, () => (ms += tick))) {
          turns.forEach(({ comparison, before }, index) => {
            if (!comparison) return;
            const { yours, best } = comparison;
            const position = solver.position(cluesFor(answer, guess).slice(0, index), { hard });
            const mean = (first?: string) => position.solve({ first }).total! / before;
            expect(isWorse(best, yours)).toBe(false);
            if (isProved(best)) expect(best.expected).toBe(mean());
            if (isProved(yours)) expect(yours.expected).toBe(mean(yours.guess));
          });
        }
      }),
      { numRuns: sweep(8, 30) },
    );
  });
});

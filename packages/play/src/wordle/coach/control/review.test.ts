import { sweep } from '@sprout-arcade/testing';
import { createSolver } from '@sprout-arcade/wordle-core/solver';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startGame, type WordleGame } from '../../control/game.js';
import { cluesFor, TRAP } from '../../testing/coach.js';
import { t } from '../../testing/player.js';
import { describeLimits } from '../drawing/advice-text.js';
import { describeReview } from '../drawing/review-text.js';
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

const textOf = (game: WordleGame, board = 0) =>
  describeReview({ review: [...reviewsOf(game)].at(-1)!, outside: null }, game, board, t);

/** A board's final rows, as they read before they are opened. */
const cardsOf = (game: WordleGame, board = 0) =>
  textOf(game, board).cards.map(({ words, ratings, remarks }) =>
    [words, ...ratings.map(({ text }) => text), ...remarks].join(' | '),
  );

describe('a review', () => {
  it('tells a good guess with bad luck from a poor guess with good luck', () => {
    expect(cardsOf(played(['watch'], ['blimp', 'catch', 'watch']))).toEqual([
      '7 words → 3 | Superb | Unlucky',
      '3 words → 2 | Superb | Unlucky',
      '2 words → found | Superb | Lucky',
    ]);
    const reason =
      'BLIMP would have tested B, L and P, and split the likely words into 5 groups, not 2.';
    expect(cardsOf(played(['match'], ['match']))).toEqual([
      `7 words → found | Weak | Very lucky | ${reason}`,
    ]);
  });

  it('leads with a verdict, marks nothing that is proved, and opens to the words left', () => {
    const text = textOf(played(['watch'], ['blimp', 'catch', 'watch']));
    expect(text).toMatchObject({
      heading: 'Found in 3 guesses',
      verdict: 'You chose your words very well. Your luck was about even.',
      notes: [],
    });
    expect(text.cards[0]!.details).toEqual([
      'Guesses to expect: 2.43. The coach found no better word.',
      '3 words remained: CATCH, HATCH and WATCH.',
    ]);
    expect(JSON.stringify(text)).not.toMatch(/proved|≈/);
    expect(textOf(played(['match'], ['fuzzy', 'match'])).verdict).toBe(
      'Other words would have told you much more. Luck was on your side.',
    );
  });

  it('says where a sure win was given up, and where there was none', () => {
    const misses = ['fuzzy', 'fuzzy', 'fuzzy', 'fuzzy', 'fuzzy', 'fuzzy'];
    const cards = cardsOf(played(['watch'], misses));
    expect(cards[2]).toMatch(/≈\sWeak.*This word gave up a sure win\.$/);
    expect(cards[3]).toMatch(/No strategy was sure to win/);
    expect(cards[5]).toMatch(/≈\sWeak.*ATCH was a likely answer, and your word was not\.$/);
    expect(textOf(played(['watch'], misses)).notes).toEqual(['≈ marks an estimate.']);
  });

  it('says when a guess passed over the only word left', () => {
    expect(cardsOf(played(['match'], ['blimp', 'catch', 'match']))[1]).toMatch(
      /MATCH was the only word left\.$/,
    );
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

import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findIgnoredClue } from '../hard-mode.js';
import { fitsClues, isWin, type ScoredGuess } from '../history.js';
import { scoreGuess } from '../score.js';
import { fiveLetterWords, WORD_LENGTHS } from '../words/lists.js';
import { createAdviser } from './adviser.js';
import type { AdviceOptions } from './lexicon.js';
import { loadLexicon } from './load.js';
import { feedbackOf, WordCodes } from './word-codes.js';

const english = await loadLexicon('en', 5);
const adviser = createAdviser(english);
const weightOf = (word: string) => english.weights[english.words.indexOf(word)]!;
const isEveryday = (word: string) => english.everyday[english.words.indexOf(word)]!;
const cluesFor = (answer: string, ...guesses: string[]) =>
  guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer) }));

function follow(answer: string, options?: AdviceOptions, history: ScoredGuess[] = []) {
  while (history.length < 6 && !history.some(isWin)) {
    history.push(...cluesFor(answer, adviser.suggest(history, options)!));
  }
  return history;
}

function evenLexicon(answers: string[], probes: string[]) {
  const words = [...answers, ...probes];
  const weights = words.map((word) => (answers.includes(word) ? 1 : 1e-9));
  return { words, weights, everyday: words.map(() => true) };
}

describe('word codes', () => {
  it('score and apply hard mode as the rules do, at every length', () => {
    const lists = fc.integer({ min: 4, max: 8 }).chain((length) => {
      const word = fc.stringMatching(new RegExp(`^[abcd]{${length}}$`));
      return fc.tuple(
        fc.array(word, { minLength: 1 }),
        fc.stringMatching(new RegExp(`^[abcz]{${length}}$`)),
      );
    });
    fc.assert(
      fc.property(lists, ([words, guess]) => {
        const codes = new WordCodes(words, guess.length);
        const feedbacks = new Uint16Array(words.length).fill(7);
        codes.score(codes.encode(guess), [...words.keys()], feedbacks);
        expect([...feedbacks]).toEqual(words.map((word) => feedbackOf(scoreGuess(guess, word))));
        const legal = codes.keepLegal([...words.keys()], codes.encode(guess), feedbacks[0]!);
        expect(legal.map((at) => words[at])).toEqual(
          words.filter((word) => !findIgnoredClue(word, cluesFor(words[0]!, guess))),
        );
      }),
      { numRuns: sweep(60, 300) },
    );
  });
});

describe('a lexicon', () => {
  it.each(['en', 'fr', 'es'] as const)(
    'in %s weighs every word, and opens with a listed one',
    async (language) => {
      for (const length of WORD_LENGTHS) {
        const { words, weights, everyday, openers } = await loadLexicon(language, length);
        expect([weights.length, weights.includes(0)]).toEqual([words.length, false]);
        const places = openers!.map((opener) => words.indexOf(opener));
        expect([places.includes(-1), everyday[places[0]!], everyday[places[1]!]]).toEqual([
          false,
          true,
          true,
        ]);
      }
    },
  );

  it('puts common words before past tenses, and those before plurals and obscure words', () => {
    const weights = ['house', 'hutch', 'baked', 'books'].map(weightOf);
    expect(weights).toEqual(weights.toSorted((a, b) => b - a));
    expect(weightOf('obang')).toBeLessThan(weightOf('baked'));
    expect(weightOf('breed')).toBeGreaterThan(0.5);
    expect(['pashm', 'obang', 'slate'].map(isEveryday)).toEqual([false, false, true]);
  });
});

describe('an adviser', () => {
  it('counts every legal word that fits, so HUTCH is not the only one when DUTCH is hidden', () => {
    const history = cluesFor('dutch', 'reast', 'tinty', 'botch');
    const { likely, others } = adviser.candidates(history);
    const fitting = english.words.filter((word) => fitsClues(word, history));
    expect([...likely, ...others].sort()).toEqual(fitting.sort());
    expect(likely).toEqual(expect.arrayContaining(['dutch', 'hutch']));
    expect(others).toContain('mutch');
  });

  it.each([false, true])(
    'finds common words with everyday and legal guesses (hard: %s)',
    (hard) => {
      const step = sweep(170, 40);
      for (const answer of fiveLetterWords.answers.filter((_, at) => at % step === 0)) {
        const game = follow(answer, { hard });
        expect(game.at(-1)!.guess).toBe(answer);
        game.forEach(({ guess }, turn) => {
          const earlier = game.slice(0, turn);
          expect(isEveryday(guess) || adviser.candidates(earlier).likely.includes(guess)).toBe(
            true,
          );
          if (hard) expect(findIgnoredClue(guess, earlier)).toBeNull();
        });
      }
    },
  );

  it.each(['dutch', 'guano', 'kazoo', 'baked', 'emoji', 'pashm'])('finds %s', (answer) => {
    expect(follow(answer).at(-1)!.guess).toBe(answer);
  });

  it('suggests an obscure word only when asked for the very best', () => {
    const lexicon = evenLexicon(['batch', 'latch', 'match', 'patch', 'watch'], ['blimp', 'plain']);
    const { suggest } = createAdviser({
      ...lexicon,
      everyday: lexicon.words.map((word) => word !== 'blimp'),
    });
    expect([suggest([]), suggest([], { anyWord: true })]).toEqual(['plain', 'blimp']);
  });

  it('in hard mode, gives up a chance to win at once so as to stay out of a trap', () => {
    const trap = ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'];
    const { suggest, forecast } = createAdviser(evenLexicon(trap, ['blimp']));
    expect(suggest([], { hard: true })).toBe('blimp');
    expect(forecast([], 'blimp', { hard: true }).chance).toBeCloseTo(1);
    const { chance, expected } = forecast([], 'match', { hard: true });
    expect(chance).toBeCloseTo(6 / 7);
    expect(expected).toBeCloseTo(4);
  });

  it('has no guess when no word fits, and names the word of a game that is won', () => {
    expect(adviser.suggest(cluesFor('qqqqq', 'qajaq'))).toBeUndefined();
    expect(adviser.suggest(cluesFor('pashm', 'pashm'))).toBe('pashm');
  });

  it('scores accents as its lexicon says, and gives words as they are spelt', async () => {
    const { candidates } = createAdviser(await loadLexicon('fr', 5));
    expect(candidates(cluesFor('eleve', 'eleve')).likely).toEqual(['élève']);
  });

  it.each([
    [() => adviser.suggest(cluesFor('cats', 'cats')), '"cats" has 4 letters'],
    [() => adviser.forecast([], 'cats'), '"cats" must have 5 letters'],
    [() => createAdviser(evenLexicon(['cats', 'crane'], [])), '"crane" has 5 letters'],
    [() => createAdviser({ words: ['cats'], weights: [0], everyday: [true] }), 'above 0'],
    [() => createAdviser({ words: ['cats'], weights: [], everyday: [] }), 'for every word'],
  ])('refuses bad input (%#)', (act, message) => {
    expect(act).toThrow(message);
  });
});

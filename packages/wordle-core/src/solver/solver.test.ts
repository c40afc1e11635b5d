import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GUESS_LIMIT } from '../modes.js';
import { scoreGuess } from '../score.js';
import { clue, exhaustiveTotal, keepsClues, playThrough } from '../testing/exhaustive.js';
import { fiveLetterWords } from '../words/index.js';
import { createSolver, type Progress, type Solution } from './index.js';

/** Small lists of words that are much alike, and up to five guesses already spent. */
const games = fc
  .record({
    length: fc.integer({ min: 4, max: 8 }),
    alphabets: fc.constantFrom(
      ['abc'],
      ['abcdef'],
      ['abcdefghijkl', 'ab', 'x', 'xy'],
      ['abcdefghij', 'x', 'y', 'z'],
      ['aя𝒳çe', 'aя'],
    ),
  })
  .chain(({ length, alphabets }) => {
    const wordOf = (letters: (place: number) => string) =>
      fc
        .tuple(
          ...Array.from({ length }, (_, place) => fc.constantFrom(...Array.from(letters(place)))),
        )
        .map((picked) => picked.join(''));
    const answer = wordOf((place) => alphabets[Math.min(place, alphabets.length - 1)]!);
    const guess = wordOf(() => alphabets.join(''));
    const wasted = fc.constant('q'.repeat(length));
    return fc.record({
      answers: fc
        .array(answer, { minLength: 1, maxLength: 18, size: 'max' })
        .map((all) => [...new Set(all)]),
      guesses: fc.array(guess, { maxLength: 8 }),
      played: fc.array(
        fc.oneof({ arbitrary: wasted, weight: 4 }, { arbitrary: guess, weight: 1 }),
        { maxLength: 5 },
      ),
      hard: fc.boolean(),
    });
  })
  .map(({ answers, guesses, played, hard }) => {
    const history = played
      .filter((guess) => guess !== answers[0])
      .map((guess) => ({ guess, results: scoreGuess(guess, answers[0]!) }));
    const words = [...new Set([...answers, ...guesses])];
    const start = () => createSolver({ answers, guesses }).position(history, { hard });
    const least = (first?: string) => {
      const total = exhaustiveTotal(words, start().remaining, history, { hard, first });
      return total === Infinity ? null : total;
    };
    return { words, history, hard, start, least };
  });

type Game = typeof games extends fc.Arbitrary<infer Value> ? Value : never;

function expectStrategyToHold(
  { start, history, hard }: Game,
  { strategy, total, guess }: Solution,
) {
  const plays = start().remaining.map((answer) => [...history, ...playThrough(strategy!, answer)]);
  const isInTime = plays.every(({ length }) => length <= GUESS_LIMIT);
  expect(strategy!.guess).toBe(guess);
  expect(isInTime ? plays.flat().length - plays.length * history.length : null).toBe(total);
  const isLegal = plays.every((play) =>
    play.every(
      (made, turn) => turn < history.length || keepsClues(made.guess, play.slice(0, turn)),
    ),
  );
  expect(isLegal || !hard).toBe(true);
}

const RUNS = { numRuns: sweep(15, 100) };

describe('on small random lists', () => {
  test('the total is that of an exhaustive search, in both modes, winnable or not', () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(games, (game) => {
        const solution = game.start().solve({ withStrategy: true });
        expect(solution).toMatchObject({ total: game.least(), exact: true });
        expectStrategyToHold(game, solution);
        seen.add(`${game.hard ? 'hard' : 'normal'} ${solution.total ? 'won' : 'lost'}`);
      }),
      { numRuns: sweep(30, 200) },
    );
    expect([...seen].sort()).toEqual(['hard lost', 'hard won', 'normal lost', 'normal won']);
  });

  test('so is the total for a fixed guess, which beats any higher total and no other', () => {
    fc.assert(
      fc.property(games, fc.nat(), (game, pick) => {
        const legal = game.words.filter((word) => !game.hard || keepsClues(word, game.history));
        const first = legal[pick % legal.length]!;
        const total = game.least(first);
        const position = game.start();
        expect(position.beat(total, { first })).toBeUndefined();
        expect(position.beat(total && total + 1, { first })?.total ?? null).toBe(total);
        expect(position.solve({ first })).toEqual({ guess: first, total, exact: true });
      }),
      RUNS,
    );
  });

  test('trying each candidate in turn finds the least total', () => {
    fc.assert(
      fc.property(games, (game) => {
        const position = game.start();
        const best = position
          .candidates()
          .reduce<number | null>(
            (total, first) => position.beat(total, { first })?.total ?? total,
            null,
          );
        expect(best).toBe(game.least());
      }),
      RUNS,
    );
  });

  test('a stopped search gives a strategy that holds, and spoils no later proof', () => {
    fc.assert(
      fc.property(games, fc.nat(6), (game, steps) => {
        const position = game.start();
        let polls = 0;
        const solution = position.solve({ shouldStop: () => ++polls > steps, withStrategy: true });
        expect(solution.exact).toBe(polls <= steps);
        expectStrategyToHold(game, solution);
        const least = game.least();
        if (solution.exact) expect(solution.total).toBe(least);
        expect(position.solve().total).toBe(least);
      }),
      RUNS,
    );
  });
});

describe('on the five-letter lists', () => {
  const solver = createSolver(fiveLetterWords);
  const wasted = ['fuzzy=BBBBB', 'vivid=BBBBB', 'queue=BBBBB'];

  test('hard mode costs more where the answers differ in one letter', () => {
    const history = [clue('catch=BGGGG')];
    const normal = solver.position(history).solve();
    const hard = solver.position(history, { hard: true }).solve();
    expect(normal.guess).not.toMatch(/atch$/);
    expect(hard.guess).toMatch(/atch$/);
    expect(hard.total ?? Infinity).toBeGreaterThan(normal.total!);
  });

  test('with no sure win, the guess is the one that wins most often', () => {
    const position = solver.position(['catch=BGGGG', ...wasted].map(clue));
    const words = [...fiveLetterWords.answers, ...fiveLetterWords.guesses];
    const classCounts = words.map(
      (word) => new Set(position.remaining.map((answer) => scoreGuess(word, answer).join(''))).size,
    );
    const { guess, wins } = position.estimate();
    expect(wins).toBe(Math.max(...classCounts));
    expect(position.solve()).toEqual({ guess, total: null, exact: true });
  });

  test('progress rises to 1 while the best total falls to the proved one', () => {
    const reports: Progress[] = [];
    const position = solver.position([clue('raise=BYBYB')]);
    const { total } = position.solve({ onProgress: (progress) => reports.push(progress) });
    const done = reports.map((report) => report.done);
    const totals = reports.map(({ best }) => best.total!);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
    expect([done.at(-1), totals.at(-1)]).toEqual([1, total]);
    expect(reports.some(({ best }) => best.exact)).toBe(false);
  });

  test('a won game needs no more guesses, and after six misses none will do', () => {
    expect(solver.position([clue('CRANE=GGGGG')]).solve()).toEqual({
      guess: 'crane',
      total: 0,
      exact: true,
    });
    const lost = solver.position(Array(6).fill('skill=GBGGG').map(clue));
    expect(lost.solve()).toMatchObject({ total: null, exact: true });
    expect(lost.estimate().wins).toBe(0);
  });

  test.each([
    [() => solver.position([clue('cat=BBB')]), '"cat" has 3 letters, but the answers have 5'],
    [() => solver.position([clue('crane=BBB')]), 'one GuessResult for each letter'],
    [() => solver.position([clue('zzzzz=GGGGG')]).solve(), 'no answer fits'],
    [() => solver.position([clue('catch=BGGGG')]).solve({ first: 'qqqqq' }), 'neither word list'],
    [
      () => solver.position([clue('catch=BGGGG')], { hard: true }).solve({ first: 'crane' }),
      'hard mode',
    ],
    [() => createSolver({ answers: [], guesses: ['crane'] }), 'at least one answer'],
    [() => createSolver({ answers: ['cat'], guesses: [] }), '4 to 8 letters, not 3'],
    [() => createSolver({ answers: ['crane'], guesses: ['cats'] }), '"cats" has 4 letters'],
    [
      () =>
        createSolver({
          answers: Array.from({ length: 16_000 }, (_, n) => `${10_000 + n}`),
          guesses: [],
        }),
      '250 million',
    ],
  ])('bad input %# is refused with its cause', (act, message) => {
    expect(act).toThrow(RangeError);
    expect(act).toThrow(message);
  });
});

describe('with every five-letter word as an answer', () => {
  const answers = [...fiveLetterWords.answers, ...fiveLetterWords.guesses];
  const position = createSolver({ answers, guesses: [] }).position([], { hard: true });

  test('a search that is stopped at once still gives a whole, legal strategy', () => {
    const { strategy, ...solution } = position.solve({
      first: 'crane',
      shouldStop: () => true,
      withStrategy: true,
    });
    expect(solution).toEqual({ guess: 'crane', total: null, exact: false });
    for (const answer of answers.filter((_, index) => index % 50 === 0)) {
      const played = playThrough(strategy!, answer);
      expect(played.at(-1)?.guess).toBe(answer);
      expect(played.every(({ guess }, turn) => keepsClues(guess, played.slice(0, turn)))).toBe(
        true,
      );
    }
  });

  test('filling the table and ranking the guesses can both be stopped', () => {
    for (const steps of [1, 10]) {
      let polls = 0;
      expect(position.candidates({ shouldStop: () => ++polls > steps })).toEqual([]);
      expect(polls).toBe(steps + 1);
    }
  });
});

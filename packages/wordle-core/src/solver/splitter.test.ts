// The kernel counts in different ways by the size of a set, so these use sets of every size.
import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadWords } from '../words/index.js';
import { leastTotal, UNWINNABLE } from './bounds.js';
import { Search } from './search.js';
import { createVocabulary } from './vocabulary.js';

const RUNS = { numRuns: sweep(25, 150) };

describe.each([5, 6])('with %i letters', async (length) => {
  const { answers, guesses } = await loadWords(length);
  const lists = { answers: answers.slice(0, 300), guesses: guesses.slice(0, 700) };
  const search = new Search(createVocabulary(lists));
  const { table, splitter, vocabulary } = search;
  const all = [...lists.answers.keys()];
  const everyGuess = [...vocabulary.words.keys()];
  table.include(all);

  const setsUpTo = (most: number) => fc.subarray(all, { minLength: 1, maxLength: most });
  const sets = fc.oneof(setsUpTo(24), setsUpTo(100), setsUpTo(300));
  const collisionsOf = (set: number[], guess: number) =>
    set.length - new Set(set.map((answer) => table.feedback(guess, answer))).size;

  test('a scan keeps what counting each guess in turn would keep', () => {
    const listed = fc.oneof(fc.constant(everyGuess), fc.subarray(everyGuess));
    fc.assert(
      fc.property(sets, listed, fc.nat(100), fc.nat(300), (set, some, percent, margin) => {
        const first = Math.ceil((set.length * percent) / 100);
        let limit = first;
        const expected = some.flatMap((guess) => {
          const collisions = collisionsOf(set, guess);
          if (collisions >= limit || set.includes(guess)) return [];
          limit = collisions <= 1 ? collisions : Math.min(limit, collisions + margin);
          return [{ guess, collisions }];
        });
        splitter.focus(set);
        expect(splitter.scan(Int32Array.from(some), first, margin)).toEqual(expected);
      }),
      RUNS,
    );
  });

  test('squares are those of the sizes of the classes', () => {
    fc.assert(
      fc.property(sets, fc.constantFrom(...everyGuess), (set, guess) => {
        const sizes = splitter.classes(set, guess).map(({ length }) => length);
        splitter.focus(set);
        expect(splitter.squares(guess)).toBe(
          sizes.reduce((sum, size) => sum + size ** 2, Number(set.includes(guess))),
        );
      }),
      RUNS,
    );
  });

  test('a guess’s bound lies between what its collisions cost and its true total', () => {
    fc.assert(
      fc.property(setsUpTo(100), fc.constantFrom(...everyGuess), (set, guess) => {
        const total = search.tryGuess(search.problem(set, 6, null), null, guess, UNWINNABLE);
        splitter.focus(set);
        const bound = splitter.guessBound(guess, UNWINNABLE);
        expect(bound).toBeLessThanOrEqual(total);
        expect(bound).toBeGreaterThanOrEqual(
          leastTotal(set.length, collisionsOf(set, guess), set.includes(guess)),
        );
      }),
      RUNS,
    );
  });
});

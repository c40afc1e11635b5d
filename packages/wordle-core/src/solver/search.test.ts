import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GuessResult, scoreGuess } from '../score.js';
import { keepsClues } from '../testing/exhaustive.js';
import { searches } from '../testing/searches.js';
import { fiveLetterWords } from '../words/index.js';
import { NO_GUESS, UNWINNABLE } from './bounds.js';
import { Ceilings } from './ceilings.js';
import { demandsOn, LegalGuesses } from './legal-guesses.js';
import { Memo } from './memo.js';
import { Search } from './search.js';
import { createVocabulary, groupsOf } from './vocabulary.js';

/** The slow way to count a guess's classes. */
const classCount = (words: readonly string[], guess: string, answers: number[]) =>
  new Set(answers.map((answer) => scoreGuess(guess, words[answer]!).join())).size;

const FEW = { numRuns: sweep(10, 40) };

test('the table agrees with scoreGuess, however its rows are added', () => {
  fc.assert(
    fc.property(searches, ({ search: { table }, words, one, another }) => {
      table.include(one);
      table.include(another);
      for (const answer of [...one, ...another]) {
        const slow = words.map((word) =>
          scoreGuess(word, words[answer]!).reduceRight<number>(
            (sum, result) => sum * 3 + GuessResult.ABSENT - result,
            0,
          ),
        );
        expect(words.map((_, guess) => table.feedback(guess, answer))).toEqual(slow);
      }
    }),
    FEW,
  );
});

test('collisions are counted exactly, up to the limit', () => {
  fc.assert(
    fc.property(searches, fc.nat(8), ({ search: { table, splitter }, words, one }, limit) => {
      table.include(one);
      splitter.focus(one);
      expect(words.map((_, guess) => splitter.collisions(guess, limit))).toEqual(
        words.map((word) => Math.min(one.length - classCount(words, word, one), limit)),
      );
    }),
    FEW,
  );
});

test('the legal guesses are those that the game allows in hard mode', () => {
  fc.assert(
    fc.property(searches, ({ search: { vocabulary }, words, one, another }) => {
      const legal = new LegalGuesses(vocabulary);
      const played = another.slice(0, 2).map((guess) => words[guess]!);
      const trail = played.map((word) => groupsOf(word, vocabulary));
      for (const answer of one) {
        const history = played.map((guess) => ({
          guess,
          results: scoreGuess(guess, words[answer]!),
        }));
        const demands = demandsOn(vocabulary.groups[answer]!, trail);
        expect(Array.from(legal.meeting(answer, demands), (guess) => words[guess])).toEqual(
          words.filter((word) => keepsClues(word, history)),
        );
      }
    }),
    FEW,
  );
});

test('no guess makes more classes than its ceiling, plain or sharpened', () => {
  fc.assert(
    fc.property(searches, ({ search: { table, vocabulary }, words, all, one }) => {
      const ceilings = new Ceilings(vocabulary, table);
      const overshoots = (set: number[]) => {
        ceilings.focus(set);
        return words.filter(
          (word, guess) => classCount(words, word, set) > ceilings.mostClasses(guess),
        );
      };
      const sets = [all, one, one.slice(0, 2)];
      expect(sets.flatMap(overshoots)).toEqual([]);
      table.include(all);
      ceilings.sharpen();
      expect(sets.flatMap(overshoots)).toEqual([]);
    }),
    FEW,
  );
});

test('a landmark never overstates the collisions of another set, and gives its own exactly', () => {
  fc.assert(
    fc.property(searches, ({ search: { table, splitter }, words, all, one, another }) => {
      const fewest = (set: number[]) =>
        set.length - Math.max(...words.map((word) => classCount(words, word, set)));
      table.include(all);
      splitter.focus(one);
      splitter.addLandmark(fewest(one));
      expect(splitter.landmarkBound(UNWINNABLE)).toBe(fewest(one));
      splitter.focus(another);
      expect(splitter.landmarkBound(UNWINNABLE)).toBeLessThanOrEqual(fewest(another));
    }),
    FEW,
  );
});

describe('the memo', () => {
  const problem = (answers: number[], left = 4, demands = 0) => ({
    answers,
    left,
    demands,
    total: 0,
    guess: NO_GUESS,
    isScanned: false,
  });

  test('tells apart problems that share a chain', () => {
    // A capacity of 64 leaves it one chain.
    const memo = new Memo(64);
    memo.save({ ...problem([1, 2, 3]), total: 7, guess: 2 });
    const asked = [
      problem([1, 2, 3]),
      problem([1, 2]),
      problem([1, 2, 3, 4]),
      problem([1, 2, 4]),
      problem([1, 2, 3], 3),
      problem([1, 2, 3], 4, 1),
    ];
    for (const one of asked) memo.recall(one);
    expect(asked.map(({ total }) => total)).toEqual([7, 0, 0, 0, 0, 0]);
  });

  test('changes no total when it is too small and keeps forgetting', () => {
    const answers = fiveLetterWords.answers.filter((word) => !/[aeis]/.test(word));
    const [tiny, roomy] = [new Memo(1024), new Memo()].map((memo) => {
      const search = new Search(createVocabulary({ answers, guesses: [] }), memo);
      const all = [...answers.keys()];
      search.table.include(all);
      return search.solve(search.problem(all, 6, []), [], UNWINNABLE);
    });
    expect(roomy).toBeLessThan(UNWINNABLE);
    expect(tiny).toBe(roomy);
  });
});

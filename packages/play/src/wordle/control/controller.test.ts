import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { boardsOf, keyTiles } from '../drawing/board.js';
import { open, settled, SIX_MISSES } from '../testing/player.js';
import { createWordle } from './controller.js';

const SAVE = 'wordle-games/practice-5.json';

describe('typing', () => {
  it('fills the row in either case, and stops at both ends', async () => {
    expect((await open('⌫SpEEdy⌫⌫')).board()).toEqual(['spe']);
  });

  it('leaves other keys alone', async () => {
    const { wordle, board } = await open();
    expect(['1', ' ', 'Tab', 'F5', 'é'].filter(wordle.press)).toEqual([]);
    expect(board()).toEqual(['']);
  });

  it.each([
    ['spe', 'A guess needs 5 letters'],
    ['zzzzz', 'ZZZZZ is not in the word list'],
  ])('keeps %s, and says why it is refused until it changes', async (word, reason) => {
    const { wordle, board, said, type } = await open(`${word}⏎⏎`);
    expect([board(), said(), wordle.getState().refusals]).toEqual([[word], reason, 2]);
    await type('⌫');
    expect(wordle.getState().refusal).toBeNull();
  });
});

describe('opening a mode', () => {
  it('keeps what is typed while the words load, and shows only the latest mode', async () => {
    const { wordle, type, game } = await open();
    wordle.open({ kind: 'evasive' });
    wordle.open({ kind: 'daily' });
    await type('sp');
    expect(game()).toMatchObject({ kind: 'daily', draft: ['s', 'p'] });
  });

  it('gives the reason why it cannot be opened', async () => {
    const { wordle } = await open('', { mode: { kind: 'practice', length: 9 } });
    expect(wordle.getState().problem).toEqual({ code: 'length' });
  });

  it('offers to try again when the words do not arrive', async () => {
    let attempts = 0;
    const loadWords = () =>
      attempts++
        ? Promise.resolve({ answers: ['leaf'], guesses: [] })
        : Promise.reject(new Error());
    const wordle = createWordle(createTestHost(), { loadWords });
    wordle.open({ kind: 'practice', length: 4 });
    await settled();
    expect(wordle.getState().problem).toEqual({ code: 'words' });
    wordle.press('Enter');
    await settled();
    expect(wordle.getState().game?.answers).toEqual(['leaf']);
  });
});

describe('a guess', () => {
  it('is scored and counted', async () => {
    const { board, said } = await open('speed⏎');
    expect(board()).toEqual(['speed BBYBY', '']);
    expect(said()).toBe('5 guesses left');
  });

  it.each([
    ['speed⏎', 'Y'],
    ['speed⏎eerie⏎', 'G'],
    ['eerie⏎speed⏎elbow⏎', 'G'],
  ])('never drops a key to a worse state: after %s, E is %s', async (typed, expected) => {
    const { game } = await open(typed);
    expect('GYB'[keyTiles(boardsOf(game()), 'e')[0]!.result!]).toBe(expected);
  });

  it.each([
    ['abide⏎', 'won', 'You found ABIDE with your first guess.'],
    [`${'speed⏎'.repeat(5)}abide⏎`, 'won', 'You found ABIDE in 6 guesses.'],
    [SIX_MISSES, 'lost', 'The word was ABIDE.'],
  ])('ends the game after %s, and no more can be typed', async (typed, expected, ending) => {
    const { game, status, said } = await open(`${typed}abc`);
    expect([status(), game().draft]).toEqual([expected, []]);
    expect(said()).toContain(ending);
  });
});

describe('playing again', () => {
  it('takes Enter, but not a double press of it', async () => {
    const { host, type, status, board } = await open('abide⏎⏎');
    expect(status()).toBe('won');
    host.clock.ms += 1000;
    await type('⏎');
    expect([status(), board()]).toEqual(['playing', ['']]);
  });

  it('never throws away a game that is going on', async () => {
    const { wordle, board } = await open('speed⏎');
    wordle.proceed();
    expect(board()).toEqual(['speed BBYBY', '']);
  });

  it('alternates APPLE and APPLY, even across a reload', async () => {
    const options = { host: createTestHost(), words: { answers: ['apple', 'apply'], guesses: [] } };
    let endings = '';
    for (let round = 0; round < 12; round++) {
      const { wordle, game, type } = await open('', options);
      wordle.proceed();
      await type(`${game().answers[0]}⏎`);
      endings += game().answers[0]!.charAt(4);
    }
    expect(endings).toMatch(/^(ey){6}$|^(ye){6}$/);
  });
});

describe('the saved game', () => {
  const data = { id: 'a', kind: 'practice', length: 5, answers: ['mango'], hard: false };
  const saved = (changes: object) =>
    JSON.stringify({ version: 1, data: { ...data, guesses: [], draft: [], ...changes } });

  it('comes back as it was, whatever was typed', async () => {
    const keys = fc.constantFrom('speed⏎', 'eerie⏎', 'abide⏎', 'a', '⌫', '⏎');
    await fc.assert(
      fc.asyncProperty(fc.array(keys, { maxLength: 12, size: 'max' }), async (typed) => {
        const { host, game } = await open(typed.join(''));
        expect((await open('', { host })).game()).toEqual(game());
        expect(host.problems).toEqual([]);
      }),
      { numRuns: sweep(20, 100) },
    );
  });

  it('opens from version 1, and can be won though its words have left the lists', async () => {
    const host = createTestHost();
    host.storage.write(SAVE, saved({ guesses: ['lemon'], draft: ['m', 'a'] }));
    expect((await open('ngo⏎', { host })).board()).toEqual(['lemon BBYYY', 'mango GGGGG', '']);
  });

  it.each([
    { answers: [] },
    { id: '../escape' },
    { kind: 'daily' },
    { guesses: ['leaf'] },
    { guesses: Array<string>(7).fill('speed') },
    { draft: Array.from('sprout') },
    { draft: ['ab'] },
  ])('is set aside and reported if it holds %j', async (fault) => {
    const host = createTestHost();
    host.storage.write(SAVE, saved(fault));
    expect((await open('a', { host })).board()).toEqual(['a']);
    expect(host.problems).toMatchObject([{ code: 'damaged' }]);
    expect(host.storage.read('wordle-games/practice-5.damaged-1.json')).toBe(saved(fault));
  });

  it.each([[['write']], [['read', 'write', 'remove', 'rename', 'list']]])(
    'is played on, and counted, when storage refuses %j',
    async (methods) => {
      const { host, wordle, type, board, statistics } = await open('speed⏎');
      const refuse = () => {
        throw new Error('refused');
      };
      Object.assign(host.storage, Object.fromEntries(methods.map((name) => [name, refuse])));
      await type('ab');
      wordle.open({ kind: 'daily' });
      await settled();
      wordle.open({ kind: 'practice', length: 5 });
      await type('ide⏎');
      expect(board()).toEqual(['speed BBYBY', 'abide GGGGG', '']);
      expect(statistics('practice').played).toBe(1);
      expect(host.problems).toContainEqual({ code: 'unsaved', name: SAVE });
    },
  );
});

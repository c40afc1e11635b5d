import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTranslator } from '../messages.js';
import { createTestHost } from '../testing/host.js';
import { createWordle } from './controller.js';
import { bestResults } from './game.js';
import { canContinueWordle } from './save.js';
import { announce, wordleMessages } from './text.js';

const t = createTranslator(wordleMessages);
const WORDS = { answers: ['abide'], guesses: ['speed', 'eerie', 'elbow'] };
const SAVE = 'wordle-game.json';
const KEYS: Record<string, string> = { '⏎': 'Enter', '⌫': 'Backspace' };
const SIX_MISSES = 'speed⏎'.repeat(6);

function open(typed = '', host = createTestHost(), words = WORDS) {
  const wordle = createWordle(host, words);
  const type = (keys: string) => Array.from(keys, (key) => wordle.press(KEYS[key] ?? key));
  const game = () => wordle.getState().game;
  const board = () => [
    ...game().rows.map(
      (row) => `${row.map((c) => c.letter).join('')} ${row.map((c) => 'GYB'[c.result]).join('')}`,
    ),
    game().draft.join(''),
  ];
  type(typed);
  return { wordle, host, type, game, board, said: () => announce(wordle.getState(), t) };
}

describe('typing', () => {
  it('fills the row in either case, and stops at both ends', () => {
    expect(open('⌫SpEEdy⌫⌫').board()).toEqual(['spe']);
  });

  it('leaves other keys alone', () => {
    const { wordle, board } = open();
    expect(['1', ' ', 'Tab', 'F5', 'é'].filter(wordle.press)).toEqual([]);
    expect(board()).toEqual(['']);
  });

  it.each([
    ['spe', 'A guess needs 5 letters'],
    ['zzzzz', 'ZZZZZ is not in the word list'],
  ])('keeps %s, and says why it is refused until it changes', (word, reason) => {
    const { wordle, board, said, type } = open(`${word}⏎⏎`);
    expect([board(), said(), wordle.getState().refusal?.count]).toEqual([[word], reason, 2]);
    type('⌫');
    expect(wordle.getState().refusal).toBeNull();
  });
});

describe('a guess', () => {
  it('is scored and announced', () => {
    const { board, said } = open('speed⏎');
    expect(board()).toEqual(['speed BBYBY', '']);
    expect(said()).toBe(
      'Guess 1: S absent, P absent, E elsewhere, E absent, D elsewhere. 5 guesses left',
    );
  });

  it.each([
    ['speed⏎', 'Y'],
    ['speed⏎eerie⏎', 'G'],
    ['eerie⏎speed⏎elbow⏎', 'G'],
  ])('never drops a key to a worse state: after %s, E is %s', (typed, expected) => {
    expect('GYB'[bestResults(open(typed).game()).get('e')!]).toBe(expected);
  });

  it.each([
    ['abide⏎', 'won', 'You found ABIDE with your first guess.'],
    [`${'speed⏎'.repeat(5)}abide⏎`, 'won', 'You found ABIDE in 6 guesses.'],
    [SIX_MISSES, 'lost', 'The word was ABIDE.'],
  ])('ends the game after %s, and no more can be typed', (typed, status, ending) => {
    const { game, said } = open(`${typed}abc`);
    expect(game()).toMatchObject({ status, draft: [] });
    expect(said()).toContain(ending);
  });
});

describe('playing again', () => {
  it('takes Enter, but not a double press of it', () => {
    const { host, type, game, board } = open('abide⏎⏎');
    expect(game().status).toBe('won');
    host.clock.ms += 1000;
    type('⏎');
    expect([game().status, board()]).toEqual(['playing', ['']]);
  });

  it('never throws away a game that is going on', () => {
    const { wordle, board } = open('speed⏎');
    wordle.playAgain();
    expect(board()).toEqual(['speed BBYBY', '']);
  });

  it('hides another word, even across a reload', () => {
    const host = createTestHost();
    const words = { answers: ['apple', 'apply'], guesses: [] };
    const answers = Array.from({ length: 12 }, () => {
      const { wordle, game, type } = open('', host, words);
      wordle.playAgain();
      type(`${game().answer}⏎`);
      return game().answer.at(-1);
    });
    expect(answers.join('')).toMatch(/^(ey){6}$|^(ye){6}$/);
  });
});

describe('the saved game', () => {
  it('comes back as it was, whatever was typed', () => {
    const keys = fc.array(fc.constantFrom('speed⏎', 'eerie⏎', 'abide⏎', 'a', '⌫', '⏎'), {
      maxLength: 12,
      size: 'max',
    });
    fc.assert(
      fc.property(keys, (typed) => {
        const { host, game } = open(typed.join(''));
        expect(open('', host).game()).toEqual(game());
        expect(host.problems).toEqual([]);
      }),
    );
  });

  it('can be finished after the lists have changed', () => {
    const { host } = open('speed⏎ab');
    const { board } = open('ide⏎', host, { answers: ['mango'], guesses: [] });
    expect(board()).toEqual(['speed BBYBY', 'abide GGGGG', '']);
  });

  it('is offered only once it is begun, and until it ends', () => {
    const offered = ['', 'a', 'a⌫', 'speed⏎', 'abide⏎', SIX_MISSES].filter((typed) =>
      canContinueWordle(open(typed).host),
    );
    expect(offered).toEqual(['a', 'speed⏎']);
  });

  it.each([
    { answer: '' },
    { guesses: ['leaf'] },
    { guesses: ['abide', 'speed'] },
    { guesses: Array<string>(7).fill('speed') },
    { draft: Array.from('sprout') },
    { draft: ['ab'] },
  ])('is set aside and reported if it holds %j', (fault) => {
    const host = createTestHost();
    const data = { answer: 'abide', guesses: [], draft: [], ...fault };
    const text = JSON.stringify({ version: 1, data });
    host.storage.write(SAVE, text);
    expect(open('a', host).board()).toEqual(['a']);
    expect(host.problems).toMatchObject([{ code: 'damaged' }]);
    expect(host.problems.map((it) => 'keptAs' in it && host.storage.read(it.keptAs))).toEqual([
      text,
    ]);
  });

  it('does not stop the game when storage is blocked', () => {
    const blocked = () => {
      throw new Error('blocked');
    };
    const host = createTestHost({
      read: blocked,
      write: blocked,
      remove: blocked,
      rename: blocked,
    });
    expect(open('abide⏎', host).game().status).toBe('won');
    expect(host.problems).toContainEqual({ code: 'unsaved', name: SAVE });
  });
});

import { GUESS_LIMIT, MODES } from '@sprout-arcade/wordle-core';
import { dailyWord, fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { boardsOf } from '../drawing/board.js';
import { shareText } from '../drawing/share.js';
import { modeAt, pathOf } from '../storage/address.js';
import { makeChallenge, readChallenge } from '../storage/challenge.js';
import { canContinueWordle } from '../storage/daily-game.js';
import { open, playDay, settled, SIX_MISSES, t, timeOn } from '../testing/player.js';
import { MENU_MODES, type ModeChoice } from './mode.js';

describe('the daily word', () => {
  it('is the same whatever the lists hold, and is shared as X/6 after six misses', async () => {
    const { game } = await playDay(createTestHost(), 72, SIX_MISSES);
    expect(game().answers).toEqual(['spill']);
    expect(shareText(game(), false, t)).toBe(`Sproutle 72 X/6\n${'\n🟩🟩⬜⬜⬜'.repeat(6)}`);
    expect(shareText(game(), true, t)).toContain('🟦🟦⬜⬜⬜');
  });

  it.each([false, true])(
    'begun at 23:59 and won at 00:01 is the old day’s, and the new word is open (reload: %s)',
    async (reload) => {
      const options = { host: createTestHost(), mode: { kind: 'daily' } as const };
      options.host.clock.ms = timeOn(72, 23, 59);
      const before = await open('speed⏎', options);
      options.host.clock.ms = timeOn(73, 0, 1);
      const { type, wordle, game, statistics } = reload ? await open('', options) : before;
      await type('spill⏎');
      expect(wordle.results.all()).toMatchObject([{ daily: { day: 72, late: false }, won: true }]);
      expect(statistics('daily').streak).toBe(1);
      wordle.proceed();
      await settled();
      expect(game()).toMatchObject({ daily: { day: 73 }, guesses: [] });
    },
  );

  it('moves on in a tab that was left untouched overnight', async () => {
    const { host, type, game } = await playDay(createTestHost(), 72, '');
    host.clock.ms = timeOn(73);
    await type('a');
    expect(game()).toMatchObject({ daily: { day: 73 }, draft: ['a'] });
  });

  it('is offered on the home page only once it is begun, and until it ends', async () => {
    const offers = ['', 'a', 'a⌫', 'speed⏎', 'spill⏎', SIX_MISSES].map(async (keys) =>
      canContinueWordle((await playDay(createTestHost(), 72, keys)).host),
    );
    expect(await Promise.all(offers)).toEqual([false, true, false, true, false, false]);
  });

  it('can be played late from the archive, which mends no streak', async () => {
    const { host } = await playDay(createTestHost(), 73);
    const { statistics } = await open(`${dailyWord(72)}⏎`, {
      host,
      mode: { kind: 'daily', day: 72 },
    });
    expect([statistics('daily').streak, statistics('archive').played]).toEqual([1, 1]);
  });
});

describe('hard mode', () => {
  async function hard(typed: string) {
    const words = { answers: ['embed'], guesses: ['eerie', 'entry', 'speed', 'elder'] };
    const player = await open('', { words });
    player.wordle.settings.change({ hard: true });
    await player.type(typed);
    return player;
  }

  it.each([
    ['eerie⏎entry⏎', 'Hard mode: it needs two Es'],
    ['eerie⏎speed⏎', 'Hard mode: letter 1 must be E'],
  ])('refuses %s, and says which clue is ignored', async (typed, reason) => {
    const { said, game } = await hard(typed);
    expect([said(), game().guesses]).toEqual([reason, ['eerie']]);
  });

  it('stars only a game that was hard throughout', async () => {
    expect(shareText((await hard('eerie⏎embed⏎')).game(), false, t)).toContain('2/6*');
    const { wordle, type, game } = await hard('eerie⏎');
    wordle.settings.change({ hard: false });
    await type('speed⏎');
    wordle.settings.change({ hard: true });
    await type('embed⏎');
    expect(shareText(game(), false, t)).toContain('3/6\n');
  });
});

describe('several boards', () => {
  const words = { answers: ['abide', 'those', 'mango', 'lemon'], guesses: ['speed'] };

  it.each([
    ['double', 2, 7],
    ['quad', 4, 9],
  ] as const)('%s hides %i words, to be found in %i guesses', async (kind, boards, limit) => {
    for (const spare of [limit - boards, limit - boards + 1]) {
      const { game, type, status, board } = await open('speed⏎'.repeat(spare), {
        mode: { kind },
        words,
      });
      expect(new Set(game().answers).size).toBe(boards);
      await type(`${game().answers.join('⏎')}⏎`);
      expect(status()).toBe(spare + boards > limit ? 'lost' : 'won');
      expect(board(0).at(-2)).toBe(`${game().answers[0]} GGGGG`);
      expect(shareText(game(), false, t).split('\n').slice(1).join('')).toMatch(/^[🟩🟨⬜⬛ ]+$/u);
    }
  });
});

describe.each(MENU_MODES)('$kind, as the core defines it,', (mode) => {
  const { boards, guessLimit } = MODES[mode.kind];
  const words = {
    answers: Array.from('abcdefgh', (letter) => `${letter}ight`),
    guesses: ['speed'],
  };

  it('is lost at its limit, and is stored, shared and charted', async () => {
    const { host, status } = await open('speed⏎'.repeat(guessLimit - 1), { mode, words });
    expect(status()).toBe('playing');
    const { game, statistics } = await open('speed⏎', { mode, words, host });
    expect([boardsOf(game()).length, host.problems]).toEqual([boards, []]);
    expect(shareText(game(), false, t)).toContain(`X/${guessLimit}`);
    expect(statistics(mode.kind).bars.at(-1)).toMatchObject({ guesses: null, count: 1 });
  });

  it('allows the six guesses that the coach’s solver counts on', () => {
    expect(guessLimit).toBeGreaterThanOrEqual(GUESS_LIMIT);
  });
});

describe('an evasive word', () => {
  const mode = { kind: 'evasive' } as const;

  it('dodges until no other word is left', async () => {
    const words = { answers: ['batch', 'catch', 'match'], guesses: [] };
    const { board } = await open('batch⏎catch⏎match⏎', { mode, words });
    expect(board()).toEqual(['batch BGGGG', 'catch BGGGG', 'match GGGGG', '']);
  });

  it('never changes a clue that it has given', async () => {
    const { type, board } = await open('', { mode, words: fiveLetterWords });
    for (const guess of ['crane', 'moist', 'bulky', 'fudge']) {
      const before = board().slice(0, -1);
      await type(`${guess}⏎`);
      expect(board().slice(0, -2)).toEqual(before);
    }
  });
});

describe('a challenge', () => {
  const make = (word: string, guesses = [word]) =>
    makeChallenge(word, 'en', () => Promise.resolve({ answers: ['garden'], guesses }));

  it('carries any word without showing it', async () => {
    await fc.assert(
      fc.asyncProperty(fc.stringMatching(/^[a-z]{4,8}$/), async (word) => {
        const made = await make(word);
        const mode = modeAt(`https://a.test/games${'mode' in made ? pathOf(made.mode) : ''}`);
        const code = mode.kind === 'challenge' ? mode.code : '';
        expect(code).not.toContain(word);
        expect(readChallenge(code)?.word).toBe(word);
      }),
    );
  });

  it('opens from a version 1 link, whatever the lists hold', async () => {
    const mode = modeAt('/wordle#challenge=1getel3iyh0l0');
    expect((await open('garden⏎', { mode })).status()).toBe('won');
  });

  it('is made only of a real word', async () => {
    expect(
      await Promise.all(['cat', 'çiçek', 'GARDEM', ' GARDEN '].map((word) => make(word, []))),
    ).toMatchObject([
      { fault: 'letters' },
      { fault: 'letters' },
      { fault: 'unknown' },
      { mode: { code: '1getel3iyh0l0' } },
    ]);
  });
});

describe('an address', () => {
  it.each<ModeChoice>([...MENU_MODES, { kind: 'daily', day: 0 }, { kind: 'class' }])(
    'leads back to %j',
    (mode) => expect(modeAt(pathOf(mode))).toEqual(mode),
  );

  it.each([
    ['#challenge=1getel3iyh0l', 'link'],
    ['#challenge=1getel3iyh0l1', 'link'],
    ['#challenge=2getel3iyh0l0', 'link'],
    ['?day=1', 'day'],
    ['?day=-1', 'day'],
    ['?day=soon', 'day'],
    ['?mode=practice&length=9', 'length'],
  ])('such as %s is a problem that leads to today’s word', async (address, code) => {
    const { wordle, type, game } = await open('', { mode: modeAt(address) });
    expect(wordle.getState().problem).toEqual({ code });
    await type('⏎');
    expect(game().kind).toBe('daily');
  });
});

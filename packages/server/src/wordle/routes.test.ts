import { ReplyStatus } from '@sprout-arcade/wordle-core';
import { describe, expect, it } from 'vitest';
import { open, start, WORDS } from '../testing/start.js';
import { STORES } from '../testing/stores.js';
import type { WordOptions } from './words.js';

const { OK, WORD_NOT_FOUND, INVALID_USER, WON, LOST } = ReplyStatus;

const teaching = (teacher: Partial<WordOptions['teacher']>) => ({
  words: { ...WORDS, teacher: { answers: ['çiçek'], guesses: [], ...teacher } },
});

describe.each(STORES)('on $name', ({ empty }) => {
  it('the original client plays to a win, and is told nothing more than it needs', async () => {
    const server = await start({ database: await empty() });
    const reply = await server.post('/connect');
    expect(reply.headers.get('access-control-allow-origin')).toBe('*');
    const { user_id: id, ...rest } = (await reply.json()) as { user_id: number };
    expect(rest).toEqual({});

    const replies = [];
    for (const word of ['GEESE', 'ZZZZZ', 'THE', 'THOSE', 'ZZZZZ']) {
      replies.push(await server.guess(id, word));
    }
    expect(replies).toEqual([
      { reply_status: OK, guess_results: [2, 2, 2, 0, 0] },
      { reply_status: WORD_NOT_FOUND, guess_results: [] },
      { reply_status: WORD_NOT_FOUND, guess_results: [] },
      { reply_status: WON, guess_results: [0, 0, 0, 0, 0] },
      { reply_status: INVALID_USER, guess_results: [] },
    ]);
    expect((await server.get(`/api/v1/games/${id}`)).status).toBe(404);
  });

  it('sixty wrong guesses at once take six turns, and only the loss reveals the word', async () => {
    const server = await start({ database: await empty() });
    const id = await server.connect();
    const replies = await Promise.all(Array.from({ length: 60 }, () => server.guess(id, 'CRANE')));
    const withStatus = (status: number) => replies.filter((reply) => reply.reply_status === status);
    expect([OK, LOST, INVALID_USER].map((status) => withStatus(status).length)).toEqual([5, 1, 54]);
    expect(replies.filter((reply) => 'answer' in reply)).toEqual([
      { reply_status: LOST, guess_results: [2, 2, 2, 2, 0], answer: 'those' },
    ]);
  });

  it('an open game survives a restart with other lists, and its id is not used again', async () => {
    const database = await empty();
    const before = await start({ database, wordle: teaching({ answers: ['çiçekler'] }) });
    const id = await before.connect();
    await before.stop();

    const after = await start({ database });
    expect(await after.connect()).not.toBe(id);
    expect(await after.read(`/api/v1/games/${id}`)).toEqual({ length: 8, guess_count: 0 });
    expect(await after.guess(id, 'çiçekler')).toMatchObject({ reply_status: WON });
  });

  it('a game from 1.0.0 finishes with a tile for each code point', async () => {
    const database = await empty();
    const { db } = await open(database);
    const game = { id: 7, answer: 'पानी', guessCount: 1, expiresAt: Date.now() + 3_600_000 };
    await db.insertInto('wordleGames').values(game).execute();
    const server = await start({ database, wordle: teaching({ answers: ['पानी', 'कमला'] }) });
    expect(await server.read('/api/v1/games/7')).toMatchObject({ length: 4 });
    expect((await server.guess(7, 'कमला')).guess_results).toEqual([2, 2, 2, 1]);
    expect((await server.guess(7, 'पानी')).guess_results).toEqual([0, 0, 0, 0]);
  });

  it('a game goes on ignoring accents after a restart that heeds them', async () => {
    const database = await empty();
    const lists = { answers: ['cœurs'], guesses: ['écoles'] };
    const rules = { skipMarks: true, ignoreAccents: true };
    const before = await start({ database, wordle: teaching({ ...lists, rules }) });
    const id = await before.connect();
    await before.stop();

    const after = await start({ database, wordle: teaching(lists) });
    expect(await after.read(`/api/v1/games/${id}`)).toEqual({ length: 6, guess_count: 0, rules });
    expect(await after.guess(id, 'ECOLES')).toMatchObject({ reply_status: OK, spelling: 'écoles' });
    expect(await after.guess(id, 'COEURS')).toMatchObject({ reply_status: WON, spelling: 'cœurs' });
  });

  it('a full server says so, and its open games go on', async () => {
    const server = await start({ database: await empty(), wordle: { words: WORDS, maxGames: 1 } });
    const id = await server.connect();
    const refusal = await server.post('/connect');
    expect([refusal.status, await refusal.text()]).toEqual([503, expect.stringContaining('full')]);
    expect(await server.guess(id, 'those')).toMatchObject({ reply_status: WON });
  });
});

describe('with a teacher’s words', () => {
  it.each([
    ['çiçek', 'çiçek'],
    ['çiçek', 'ÇİÇEK'],
    ['çiçek', 'ÇIÇEK'],
    ['çiçek', 'çiçek'.normalize('NFD')],
    ['ışık', 'IŞIK'],
    ['straße', 'STRAẞE'],
    ['straße', 'STRASSE'],
    ['λόγος', 'ΛΌΓΟΣ'],
    ['ШКОЛА', 'школа'],
  ])('%s is won by %s', async (answer, guess) => {
    const server = await start({ wordle: teaching({ answers: [answer] }) });
    expect(await server.guess(await server.connect(), guess)).toMatchObject({ reply_status: WON });
  });

  it.each([
    ['cel·la', 'taula', [2, 2, 2, 0, 0], { marks: ['', '', '', '·', '', ''] }],
    ['cel·la', 'CEL·LA', [0, 0, 0, 0, 0], { marks: ['', '', '', '·', '', ''] }],
    ['מדינה', 'לבנים', [2, 2, 1, 1, 1], { direction: 'rtl' }],
    ['किताब', 'कमला', [2, 2, 2], {}],
  ])('%s has a result for each letter of %s', async (answer, guess, results, shape) => {
    const server = await start({ wordle: teaching({ answers: [answer], guesses: [guess] }) });
    const id = await server.connect();
    const described = { length: results.length, guess_count: 0, ...shape };
    expect(await server.read(`/api/v1/games/${id}`)).toEqual(described);
    expect((await server.guess(id, guess)).guess_results).toEqual(results);
  });

  it('a refusal says whose words count', async () => {
    const server = await start({ wordle: teaching({}) });
    const id = await server.connect();
    expect(await server.guess(id, 'kitap')).toMatchObject({ dictionary: 'en' });
    expect(await server.guess(id, 'elephants')).toMatchObject({ dictionary: 'none' });
    expect(await server.guess(id, 'לבנים')).toMatchObject({ dictionary: 'none' });
  });

  it.each([
    [false, [OK, OK, OK, WORD_NOT_FOUND, WORD_NOT_FOUND]],
    [true, [OK, OK, OK, OK, WORD_NOT_FOUND]],
  ])('ordinary words stay legal when anyGuess is %s', async (anyGuess, expected) => {
    const server = await start({ wordle: teaching({ guesses: ['güneş'], anyGuess }) });
    const id = await server.connect();
    const words = ['those', 'crane', 'güneş', 'kitap', 'kitaplar'];
    const replies = await Promise.all(words.map((word) => server.guess(id, word)));
    expect(replies.map((reply) => reply.reply_status)).toEqual(expected);
  });

  it('the class is told their letters, and no word', async () => {
    const hosted = await start({ wordle: teaching({ guesses: ['ÖZEL'], sameWord: true }) });
    expect(await hosted.read('/api/v1/class')).toEqual({
      hosted: true,
      letters: ['e', 'i', 'k', 'l', 'z', 'ç', 'ö'],
      same_word: true,
    });
    const plain = await start();
    expect(await plain.read('/api/v1/class')).toEqual({
      hosted: false,
      letters: [],
      same_word: false,
    });
  });
});

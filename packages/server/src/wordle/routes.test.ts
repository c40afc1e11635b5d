import { ReplyStatus } from '@sprout-arcade/wordle-core';
import { describe, expect, it } from 'vitest';
import { start, WORDS } from '../testing/start.js';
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

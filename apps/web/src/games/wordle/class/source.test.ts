import { loadTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { createTestHost } from '@sprout-arcade/play/testing';
import { capitals, coachTask, describePrompt, letterRows } from '@sprout-arcade/play/wordle';
import { open, SIX_MISSES } from '@sprout-arcade/play/wordle/testing';
import { Dictionary, UserDB, WordleServer } from '@sprout-arcade/wordle-core';
import { expect, it } from 'vitest';
import { isClassHosted, type Transport } from './api.js';
import { createClassSource } from './source.js';

const joinClass = (send: Transport, typed = '', host = createTestHost()) =>
  open(typed, { host, classSource: () => createClassSource(host, send), mode: { kind: 'class' } });

/** The real referee behind the HTTP contract, on a network that a test can break. */
function classroom(answer = 'çiçek') {
  const users = new UserDB();
  const server = new WordleServer(new Dictionary({ answers: [answer], guesses: ['speed'] }), users);
  const network = { status: 200, dropsReplies: false };

  async function route(path: string, body?: { user_id: number; guess: string }) {
    if (path === '/api/v1/class')
      return { hosted: true, letters: [...new Set(answer)], same_word: false };
    if (path === '/connect') return { user_id: await server.connect() };
    if (!body) {
      const count = users.getUserGuessCount(Number(path.split('/').at(-1)));
      return count < 0 ? null : { length: answer.length, guess_count: count };
    }
    const reply = await server.guess({ userId: body.user_id, guess: body.guess });
    return { ...reply, reply_status: reply.replyStatus, guess_results: reply.guessResults };
  }

  const send: Transport = async (_, path, body) => {
    if (network.status !== 200) return { status: network.status, text: '{}' };
    const reply = await route(path, body as Parameters<typeof route>[1]);
    if (network.dropsReplies) throw new Error('no reply');
    return { status: reply ? 200 : 404, text: JSON.stringify(reply) };
  };
  const host = createTestHost();
  const join = (typed = '') => joinClass(send, typed, host);
  return { users, network, send, join };
}

it.each(['çiçek', 'ÇİÇEK', '´ci´cek', '´çi´çek'])('is won by typing %s', async (typed) => {
  const { said, statistics } = await classroom().join(`${typed}⏎`);
  expect(said()).toContain('You found ÇIÇEK');
  expect(statistics('class').played).toBe(1);
});

it('does not ask for an English word in French', async () => {
  const { wordle } = await classroom().join();
  const french = await loadTranslator(wordleMessages, 'fr');
  expect(describePrompt(wordle.getState(), french)).toBe('Tapez un mot de 5 lettres');
});

it.each(['speed⏎', 'çiçek⏎'])('offers no coach after %s', async (typed) => {
  const { wordle, game } = await classroom().join(typed);
  expect([coachTask(game()), wordle.press('!')]).toEqual([null, false]);
});

it.each([
  ['çiçek', 'ç qwertyuiop asdfghjkl zxcvbnm'],
  ['виноград', 'виногр ад'],
])('has a key for every letter of %s', async (answer, rows) => {
  const { game } = await classroom(answer).join();
  expect(
    letterRows(game())
      .map((row) => row.join(''))
      .join(' '),
  ).toBe(rows);
});

it('shows no letter as another', () => {
  expect(capitals('çıiß')).toBe('ÇıIß');
});

it('keeps keys that are typed ahead of the replies, and tells the word after a loss', async () => {
  expect((await classroom().join(SIX_MISSES)).said()).toContain('The word was ÇIÇEK.');
});

it.each([
  [503, 'No reply'],
  [429, 'busy'],
])('loses nothing to a %i, even across a reload', async (code, reason) => {
  const { join, network } = classroom();
  await join('speed⏎çiçek');
  network.status = code;
  const { board, said, type, status } = await join('⏎');
  expect(board()).toEqual(['speed BBBGB', 'çiçek']);
  expect(said()).toContain(reason);
  network.status = 200;
  await type('⏎');
  expect(status()).toBe('won');
});

it('counts a guess whose reply went missing, and says so', async () => {
  const { join, network } = classroom();
  const { type, said } = await join();
  network.dropsReplies = true;
  await type('speed⏎');
  network.dropsReplies = false;
  await type('⏎');
  expect(said()).toContain('4 guesses left: a reply went missing');
});

it('keeps the board of an expired game, counts no loss, and starts another', async () => {
  const { join, users } = classroom();
  const { game, type, status, board, host, statistics } = await join('speed⏎');
  users.removeUserFromDB(game().hosted!.userId);
  await type('speed⏎');
  expect([status(), board()[0], statistics('class').played]).toEqual(['expired', 'speed BBBGB', 0]);
  host.clock.ms += 1000;
  await type('⏎çiçek⏎');
  expect(status()).toBe('won');
});

it.each([
  [200, '<!doctype html>', 'unhosted'],
  [404, 'Not found', 'unhosted'],
  [200, '{"hosted":false,"letters":[]}', 'unhosted'],
  [503, '{}', 'offline'],
  [429, '{}', 'busy'],
])('is not offered by a host that answers %i %s', async (status, text, code) => {
  const send = () => Promise.resolve({ status, text });
  const { wordle } = await joinClass(send);
  expect([await isClassHosted(send), wordle.getState().problem]).toEqual([false, { code }]);
});

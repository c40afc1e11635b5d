import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderWith, NO_HANG, serve } from '../support/arcade.js';
import { match } from '../support/match.js';

const WORDS = { 'answers.csv': 'word,week\nmatch,1\n', 'guesses.csv': 'word,week\nzatch,1\n' };
const LISTS =
  '--answers answers.csv --guesses guesses.csv --separator comma --header-rows 1 --column 1';
const FAILURE = { statusCode: Number, error: String, message: String };

/** Sends a GET, or with a body a POST labelled as text, as Sproutle's original client does. */
async function call(url: string, body?: object, status = 200): Promise<unknown> {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  assert.equal(response.status, status);
  return response.json();
}

async function connect(url: string): Promise<number> {
  const response = await fetch(`${url}/connect`, { method: 'POST' });
  assert.equal(response.headers.get('access-control-allow-origin'), '*');
  const reply = (await response.json()) as { user_id: number };
  match(reply, { user_id: Number });
  return reply.user_id;
}

await test('a teacher’s word is won and lost', NO_HANG, async (t) => {
  const { url } = await serve(t, `${LISTS} --same-word match --rate-limit 0`, {
    folder: folderWith(WORDS),
  });
  match(await call(`${url}/api/v1/class`), {
    hosted: true,
    letters: ['a', 'c', 'h', 'm', 't', 'z'],
    same_word: true,
  });
  const play = (id: number, guess: string): Promise<unknown> =>
    call(`${url}/guess`, { user_id: id, guess });

  const winner = await connect(url);
  match(await play(winner, 'qqqqq'), { reply_status: 1, guess_results: [] });
  match(await play(winner, 'THOSE'), { reply_status: 0, guess_results: [1, 1, 2, 2, 2] });
  match(await call(`${url}/api/v1/games/${winner}`), { length: 5, guess_count: 1 });
  match(await play(winner, 'match'), { reply_status: 3, guess_results: [0, 0, 0, 0, 0] });
  match(await play(winner, 'match'), { reply_status: 2 });
  match(await call(`${url}/api/v1/games/${winner}`, undefined, 404), FAILURE);

  const loser = await connect(url);
  for (let count = 1; count < 6; count++) await play(loser, 'zatch');
  match(await play(loser, 'zatch'), { reply_status: 4, answer: 'match' });
  match(await call(`${url}/guess`, {}, 400), FAILURE);
});

await test('the host’s flags take effect', NO_HANG, async (t) => {
  const flags = '--host 127.0.0.1 --trust-proxy 127.0.0.1 --log-level silent --rate-limit 2';
  const printed = await serve(t, `${LISTS} --any-guess --same-word ${flags}`, {
    folder: folderWith(WORDS),
  });
  match(printed, { url: String, networkUrls: [] });
  const guess = { user_id: await connect(printed.url), guess: 'qqqqq' };
  match(await call(`${printed.url}/guess`, guess), { reply_status: 0 });
  match(await call(`${printed.url}/guess`, guess, 429), FAILURE);
});

await test(
  'the server describes itself, serves the app, and reads its variables',
  NO_HANG,
  async (t) => {
    const env = {
      ARCADE_RATE_LIMIT: '2',
      ARCADE_TRUST_PROXY: '127.0.0.1',
      ARCADE_LOG_LEVEL: 'warn',
    };
    const { url } = await serve(t, '', { env });
    match(await call(`${url}/healthz`), { status: 'ok' });
    match(await call(`${url}/api/v1/class`), { hosted: false, letters: [], same_word: false });
    match(await call(`${url}/api/v1/openapi.json`), {
      openapi: String,
      paths: { '/connect': { post: {} }, '/guess': { post: {} } },
    });
    match(await call(`${url}/api/v1/class`, undefined, 429), FAILURE);
    for (const page of ['/', '/wordle?mode=class']) {
      const response = await fetch(url + page, { headers: { accept: 'text/html' } });
      assert.match(await response.text(), /<html/);
    }
  },
);

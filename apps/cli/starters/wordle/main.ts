import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const [OK, WORD_NOT_FOUND, INVALID_USER, WON, LOST] = [0, 1, 2, 3, 4];
const [CORRECT, PRESENT, ABSENT] = [0, 1, 2];

// Words are in capitals. One of either list may be guessed.
const ANSWERS = readWords('ARCADE_ANSWERS');
const GUESSES = readWords('ARCADE_GUESSES');

/** Starts a game, and returns an id that no other user has. */
function connect(): number {
  // TODO: draw an answer that is not the last one, and shares at most 2 letters with it.
  return 0;
}

/** Returns a status, and a result for each letter. */
function guess(userId: number, word: string): { status: number; results: number[] } {
  // TODO: check the user, then the word. Score it, and remove a user who has won or missed 6 times.
  return { status: OK, results: [...word].map(() => ABSENT) };
}

// The input and output are done.

function readWords(name: string): string[] {
  const path = process.env[name];
  if (!path) throw new Error(`Set ${name} first.`);
  return readFileSync(path, 'utf8').toUpperCase().match(/\S+/g) ?? [];
}

function answer(path: string | undefined, body: string): object {
  if (path === '/connect') return { user_id: connect() };
  const request = JSON.parse(body);
  const { status, results } = guess(request.user_id, request.guess.toUpperCase());
  return { reply_status: status, guess_results: results };
}

const server = createServer(async (request, response) => {
  const reply = answer(request.url, await text(request));
  response.setHeader('Content-Type', 'application/json').end(JSON.stringify(reply));
}).listen(Number(process.env.PORT ?? 0), '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

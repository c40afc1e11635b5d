import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { sendConnect } from './replies.js';
import { serverAt } from './server.js';

async function listen(answer: RequestListener, seconds = 60, path = '') {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return serverAt(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, seconds);
}

test('the routes are under the address that was given', async () => {
  const post = await listen(({ url }, reply) => reply.end(JSON.stringify(url)), 60, '/ana');
  expect(await post('guess', {})).toBe('/ana/guess');
});

test.each<[string, RequestListener, RegExp]>([
  ['an error', (_, reply) => reply.writeHead(500).end('oops'), /with 500 "oops"/],
  ['a redirection', (_, reply) => reply.writeHead(307, { location: '/' }).end(), /with 307/],
  ['a page', (_, reply) => reply.end('<html>'), /with 200 "<html>"/],
  [
    'an id in quotes',
    (_, reply) => reply.end('{"user_id":"7"}'),
    /lacks a user_id that is a number/,
  ],
  ['a dropped connection', ({ socket }) => socket.destroy(), /no whole reply/],
  ['a flood', (_, reply) => reply.write('x'.repeat(200_000)), /over 100,000 characters/],
])('%s in place of a reply is named', async (_, answer, message) => {
  await expect(sendConnect(await listen(answer))).rejects.toThrow(message);
});

test('a server that has hung five times is not waited for again', async () => {
  const post = await listen(() => undefined, 0.02);
  const faults: unknown[] = [];
  for (let count = 0; count < 7; count++)
    faults.push(await sendConnect(post).catch((fault: unknown) => fault));
  expect(faults).toMatchObject(Array(7).fill({ ending: 'hung' }));
  expect(new Set(faults).size).toBe(5);
});

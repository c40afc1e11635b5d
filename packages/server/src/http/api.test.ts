import { beforeAll, describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../limits.js';
import { start, startShared } from '../testing/start.js';

const shared = await startShared();

const guessOfSize = (bytes: number) => '{"user_id":7,"guess":"crane"}'.padEnd(bytes);

it.each([
  ['cut short', '{"user_id":7,', 400, 'not valid JSON'],
  ['empty', '', 400, 'expected object'],
  ['a list', '[]', 400, 'expected object'],
  ['without a guess', '{"user_id":7}', 400, 'guess'],
  ['with an id in quotes', '{"user_id":"7","guess":"crane"}', 400, 'user_id'],
  ['with half an id', '{"user_id":0.5,"guess":"crane"}', 400, 'user_id'],
  ['with an id of 33 bits', '{"user_id":4294967296,"guess":"crane"}', 400, 'user_id'],
  ['a byte too long', guessOfSize(LIMITS.bodyBytes + 1), 413, '16000 bytes'],
])('a body that is %s is refused with its reason', async (_name, body, status, reason) => {
  const reply = await shared.post('/guess', body);
  expect(reply.status).toBe(status);
  expect(await reply.json()).toHaveProperty('message', expect.stringContaining(reason));
});

it.each([
  'application/json',
  'json',
  '',
  'text/plain;charset=UTF-8',
  'application/x-www-form-urlencoded',
])('JSON of up to 16 kB is read when it is labelled %s', async (type) => {
  const { url } = shared;
  const post = (path: string, body?: string) =>
    fetch(url + path, { method: 'POST', headers: { 'content-type': type }, body });
  expect((await post('/connect')).status).toBe(200);
  expect((await post('/guess', guessOfSize(LIMITS.bodyBytes))).status).toBe(200);
});

it('a page on another origin may send application/json', async () => {
  const { headers } = await fetch(`${shared.url}/guess`, {
    method: 'OPTIONS',
    headers: {
      origin: 'http://localhost:8000',
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    },
  });
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('access-control-allow-headers')).toBe('content-type');
});

it('the OpenAPI document has every route, with its fields', async () => {
  const document = (await shared.read('/api/v1/openapi.json')) as { paths: object };
  expect(Object.keys(document.paths).sort()).toEqual([
    '/api/v1/class',
    '/api/v1/games/{user_id}',
    '/api/v1/lessons',
    '/api/v1/lessons/{code}',
    '/api/v1/lessons/{code}/attempts',
    '/api/v1/lessons/{code}/commands',
    '/api/v1/lessons/{code}/devices',
    '/api/v1/lessons/{code}/play',
    '/api/v1/lessons/{code}/pupils',
    '/api/v1/lessons/{code}/receipts',
    '/api/v1/room-decks',
    '/api/v1/room-decks/{code}',
    '/connect',
    '/guess',
    '/healthz',
  ]);
  expect(document.paths).toHaveProperty(
    '/guess.post.requestBody.content.application/json.schema.required',
    ['user_id', 'guess'],
  );
});

describe('the rate limit', () => {
  // The limit's minute never ends, however slow the machine is.
  beforeAll(() => {
    vi.useFakeTimers({ toFake: ['Date'] });
    return () => void vi.useRealTimers();
  });

  it('says when to try again, to any origin, and spares the health check', async () => {
    const server = await start({ limits: { requestsAMinute: 1 } });
    await server.connect();
    const refusal = await server.post('/guess', guessOfSize(0));
    expect(await refusal.json()).toMatchObject({ statusCode: 429, error: 'Too Many Requests' });
    expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(refusal.headers.get('access-control-allow-origin')).toBe('*');
    expect((await server.get('/healthz')).status).toBe(200);
  });

  it.each([
    [0, [], '192.0.2.1', '192.0.2.1', 200],
    [1, [], '192.0.2.1', '192.0.2.2', 429],
    [1, ['192.0.2.9'], '192.0.2.1', '192.0.2.2', 429],
    [1, ['127.0.0.0/8'], '192.0.2.1', '192.0.2.2', 200],
    [1, ['127.0.0.1'], '192.0.2.1:1111', '192.0.2.1:2222', 429],
    [1, ['127.0.0.1'], '192.0.2.1:1111', '192.0.2.2:1111', 200],
    [1, ['127.0.0.1'], '[2001:db8::1]:1111', '2001:db8::2', 429],
    [1, ['127.0.0.1'], '[2001:db8::1]', '[2001:db8:1::1]:1111', 200],
    [1, ['127.0.0.1', '10.0.0.2'], '192.0.2.1, 10.0.0.2:80', '192.0.2.2, 10.0.0.2:80', 200],
  ])(
    'of %i, behind %j, after a request for %s gives %s a %i',
    async (requestsAMinute, trustedProxies, first, second, status) => {
      const server = await start({ limits: { requestsAMinute }, trustedProxies });
      await server.get('/api/v1/class', { 'x-forwarded-for': first });
      expect((await server.get('/api/v1/class', { 'x-forwarded-for': second })).status).toBe(
        status,
      );
    },
  );
});

import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { OUTAGES } from './testing/outages.js';
import { start } from './testing/start.js';

describe.each(OUTAGES)('when $name', ({ prepare }) => {
  it('replies 503, costs no turn, and recovers by itself', async () => {
    const outage = await prepare();
    const server = await start({ database: outage.database });
    const [id, won] = [await server.connect(), await server.connect()];

    outage.begin();
    const [guessed, connected, checked] = await Promise.all([
      server.guess(id, 'crane'),
      server.post('/connect'),
      server.get('/healthz'),
    ]);
    expect(guessed).toEqual({
      statusCode: 503,
      error: 'Service Unavailable',
      message: 'The database is not answering. Try again shortly.',
    });
    expect([connected.status, checked.status]).toEqual([503, 503]);

    outage.end();
    await expect
      .poll(async () => (await server.get('/healthz')).status, { timeout: 60_000 })
      .toBe(200);
    // A write of another kind than those that failed must be committed too, for others to see.
    expect(await server.guess(won, 'those')).toMatchObject({ reply_status: 3 });
    const other = await start({ database: outage.database });
    expect((await other.get(`/api/v1/games/${won}`)).status).toBe(404);
    expect(await server.guess(id, 'crane')).toMatchObject({ reply_status: 0 });
    expect(await server.read(`/api/v1/games/${id}`)).toEqual({ length: 5, guess_count: 1 });
    expect(await server.connect()).toBeGreaterThan(0);
  });
});

it.each(['', 'GET /healthz HT'])(
  'stops without waiting for a client that has sent %j',
  async (sent) => {
    const server = await start();
    const idle = connect(server.address.port, '127.0.0.1').on('error', () => undefined);
    await once(idle, 'connect');
    idle.write(sent);
    await server.connect();
    // The deadline for requests under way never comes, so stopping cannot depend on it.
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    await expect(server.stop()).resolves.toBeUndefined();
  },
);

it('listens on loopback unless told otherwise', async () => {
  expect((await start()).address.address).toBe('127.0.0.1');
});

it('logs lines of JSON, which hold neither an id nor an answer', async () => {
  const lines: string[] = [];
  const server = await start({
    log: { level: 'debug', stream: { write: (line) => lines.push(line) } },
  });
  const id = await server.connect();
  await server.read(`/api/v1/games/${id}`);
  await server.stop();
  expect(lines.map((line): unknown => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ method: 'GET', route: '/api/v1/games/:user_id', statusCode: 200 }),
  );
  expect(lines.join()).not.toMatch(new RegExp(`those|\\b${id}\\b`));
});

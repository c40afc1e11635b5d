import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { STORES } from '@sprout-arcade/server/testing';
import { ReplyStatus } from '@sprout-arcade/wordle-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runArcade, scratchFolder } from '../testing/run.js';
import { serveArcade } from '../testing/serve.js';

const { OK, LOST, INVALID_USER } = ReplyStatus;

/** A legal guess that is never an answer. */
const MISS = 'AAHED';

const times = <Item>(length: number, make: (index: number) => Promise<Item>) =>
  Promise.all(Array.from({ length }, (_, index) => make(index)));

describe.each(STORES)('on $name', ({ empty }) => {
  it('two servers start together on an empty database, and share ids and turns', async () => {
    const database = await empty();
    const servers = await times(2, () => serveArcade([], { database }));
    const ids = await times(60, (index) => servers[index % 2]!.connect());
    expect(new Set(ids.filter(Number.isInteger)).size).toBe(60);

    const replies = await times(60, (index) => servers[index % 2]!.guess(ids[0]!, MISS));
    const count = (status: number) => replies.filter((one) => one.reply_status === status).length;
    expect([OK, LOST, INVALID_USER].map(count)).toEqual([5, 1, 54]);
  });

  it('every guess that was answered survives kill -9', async () => {
    const database = await empty();
    const doomed = await serveArcade([], { database });
    const games = await times(40, async () => ({ id: await doomed.connect(), answered: 0 }));
    let total = 0;
    await Promise.allSettled(
      games.map(async (game) => {
        while (game.answered < 5 && (await doomed.guess(game.id, MISS)).reply_status === OK) {
          game.answered++;
          if (++total === 90) doomed.child.kill('SIGKILL');
        }
      }),
    );
    expect(await doomed.closed).toEqual([null, 'SIGKILL']);

    const next = await serveArcade([], { database });
    for (const { id, answered } of games) {
      const game = (await next.read(`/api/v1/games/${id}`)) as { guess_count: number };
      // One more guess may have been stored, and its reply lost.
      expect(game.guess_count).toBeOneOf([answered, answered + 1]);
    }
  });

  // Windows has no signal that a process can catch.
  it.runIf(process.platform !== 'win32')('SIGTERM lets a guess under way finish', async () => {
    const server = await serveArcade([], { database: await empty() });
    const body = JSON.stringify({ user_id: await server.connect(), guess: MISS });
    const slow = request(`${server.url}/guess`, {
      method: 'POST',
      headers: { expect: '100-continue' },
    });
    await once(slow, 'continue');

    server.child.kill('SIGTERM');
    const isRefused = () => server.get('/healthz').then(() => false, Boolean);
    await expect.poll(isRefused, { interval: 5, timeout: 60_000 }).toBe(true);
    const [reply] = (await once(slow.end(body), 'response')) as [IncomingMessage];
    expect(await json(reply)).toMatchObject({ reply_status: OK });
    expect(await server.closed).toEqual([0, null]);

    const log = server.stderr().trim().split('\n');
    // A probe on a kept-alive connection may be logged as refused between the two.
    const messages = log.map((line) => (JSON.parse(line) as { msg: string }).msg);
    expect(messages.filter((text) => !text.startsWith('request aborted')).slice(-2)).toEqual([
      'stopping',
      'stopped',
    ]);
  });
});

it('sends the built page, and each of its scripts and styles, compressed', async () => {
  const server = await serveArcade([]);
  const files = (await (await server.get('/')).text()).match(/\/assets\/[\w.-]+\.(js|css)/g)!;
  for (const path of ['/', '/wordle', '/sw.js', ...files]) {
    const { headers } = await server.get(path, { 'accept-encoding': 'gzip' });
    expect([path, headers.get('content-encoding')]).toEqual([path, 'gzip']);
  }
});

it('with no flags it serves the web app on loopback, and names --host', async () => {
  const server = await serveArcade([], { env: { ARCADE_RATE_LIMIT: '1' } });
  expect(server.stdout).toMatch(/at http:\/\/127\.0\.0\.1:\d+\n.*--host/);
  expect(await (await server.get('/snake')).text()).toContain('<div id="root">');
  await server.connect();
  expect((await server.post('/connect')).status).toBe(429);
});

describe('it exits with one line that names the cause', () => {
  it('when the port is taken', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const port = String((other.address() as AddressInfo).port);
    expect(runArcade(['serve', '--port', port, '--log-level', 'warn'])).toEqual({
      status: 2,
      stdout: '',
      stderr: `arcade: cannot listen on 127.0.0.1 port ${port}: address already in use. Try another --port.\n`,
    });
  });

  it('when the proxy is no address', () => {
    const { status, stderr } = runArcade(['serve', '--port', '0', '--trust-proxy', 'proxy']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Give IP addresses or ranges')]);
  });

  it('when the file is not a database, which it leaves as it was', () => {
    const home = scratchFolder();
    const [file, text] = [join(home, 'server.sqlite'), 'My notes. '.repeat(100)];
    writeFileSync(file, text);
    expect(runArcade(['serve', '--port', '0'], { home })).toMatchObject({
      status: 2,
      stderr: `arcade: cannot open ${file}: file is not a database.\n`,
    });
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  it('when PostgreSQL is not there, without showing the password', async () => {
    const url = `postgres://ann:hunter2@/games?host=${encodeURIComponent(scratchFolder())}`;
    await expect(serveArcade([], { database: { url } })).rejects.toThrow(
      /arcade: cannot open the database at DATABASE_URL: connect (?!.*hunter2).*\n$/,
    );
  });
});

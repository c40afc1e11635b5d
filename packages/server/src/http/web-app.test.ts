import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { startShared } from '../testing/start.js';

const PAGE = '<!doctype html><title>Arcade</title>';

const folder = await mkdtemp(join(tmpdir(), 'arcade-'));
afterAll(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
const webFolder = join(folder, 'web');
await mkdir(join(webFolder, 'assets'), { recursive: true });
await writeFile(join(webFolder, 'index.html'), PAGE);
await writeFile(join(webFolder, 'assets/app-1a2b.js'), 'start();');
await mkdir(join(webFolder, 'snake'));
await writeFile(join(webFolder, 'snake/index.html'), 'one folder down');
for (const name of ['index.html', 'assets/app-1a2b.js', 'snake/index.html']) {
  const path = join(webFolder, name);
  await writeFile(`${path}.gz`, gzipSync(await readFile(path)));
}
const database = { file: join(folder, 'server.sqlite') };
const server = await startShared({ database, webFolder, limits: { requestsAMinute: 1 } });

it('a link to any page serves the app afresh, and spends none of the rate limit', async () => {
  for (const path of ['/', '/wordle', '/wordle?mode=class&from=a/b.c']) {
    const reply = await server.get(path);
    expect([reply.status, await reply.text()]).toEqual([200, PAGE]);
    expect(reply.headers.get('cache-control')).toBe('no-cache');
  }
  const script = await server.get('/assets/app-1a2b.js');
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect((await server.post('/connect')).status).toBe(200);
});

it.each([
  ['/snake?speed=5', '/snake', PAGE],
  ['/snake/', '/snake/', 'one folder down'],
  ['/snake/no/such/page', '/', PAGE],
])('%s ends at %s, on a page whose relative links work there', async (path, end, page) => {
  const reply = await server.get(path);
  expect([new URL(reply.url).pathname, await reply.text()]).toEqual([end, page]);
});

it.each([
  ['/', 'text/html', PAGE],
  ['/wordle', 'text/html', PAGE],
  ['/snake/', 'text/html', 'one folder down'],
  ['/assets/app-1a2b.js', 'javascript', 'start();'],
])('%s is compressed for a client that accepts it, and for no other', async (path, type, text) => {
  for (const [accepted, encoding] of [
    ['gzip, deflate, br', 'gzip'],
    ['identity', null],
  ]) {
    const reply = await server.get(path, { 'accept-encoding': accepted });
    expect([reply.headers.get('content-encoding'), await reply.text()]).toEqual([encoding, text]);
    expect(reply.headers.get('content-type')).toContain(type);
    expect(reply.headers.get('vary')).toBe('accept-encoding');
  }
});

it.each(['/api', '/api/v1/nothing', '/guess', '/assets/gone.js', '/server.sqlite'])(
  'GET %s is a 404 in JSON',
  async (path) => {
    const reply = await server.get(path);
    expect([reply.status, await reply.json()]).toMatchObject([404, { error: 'Not Found' }]);
  },
);

it('pages and replies carry a policy that allows only their own scripts, over HTTP', async () => {
  for (const path of ['/', '/snake', '/healthz']) {
    const { headers } = await server.get(path);
    expect(headers.get('content-security-policy')).toContain(
      "script-src 'self' 'wasm-unsafe-eval';",
    );
    expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  }
});

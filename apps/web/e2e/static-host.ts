import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { test as base } from './fixtures.js';

const BUILD = join(import.meta.dirname, '../dist');
const PATH = '/school/games/';

const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
]);

/** A file of the build. In a later release every script and style has a new address, and the old ones are gone. */
async function readRelease(name: string, release: number) {
  if (release === 1) return readFile(join(BUILD, name));
  const assets = `assets-${release}/`;
  if (name.startsWith('assets/')) throw new Error(`${name} belongs to the first release`);
  const bytes = await readFile(join(BUILD, name.replace(assets, 'assets/')));
  if (!/^sw\.js$|\.(html|json)$/.test(name)) return bytes;
  return String(bytes)
    .replaceAll('assets/', assets)
    .replaceAll('revision:"', `revision:"${release}-`);
}

/** The plainest of hosts: the built files under a sub-path, with no rewrite rules and no API. */
async function startStaticHost() {
  let release = 1;
  const requested: string[] = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url!, 'http://localhost');
    const name = pathname.slice(PATH.length) + (pathname.endsWith('/') ? 'index.html' : '');
    requested.push(name);
    if (!pathname.startsWith(PATH)) return void response.writeHead(404).end();
    if (extname(name) === '')
      return void response.writeHead(301, { location: `${pathname}/${search}` }).end();
    readRelease(name, release).then(
      (bytes) => {
        response.writeHead(200, {
          'content-type': TYPES.get(extname(name)) ?? 'application/octet-stream',
        });
        response.end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    /** Every file asked for, by the page or by its service worker. */
    requested,
    /** Replaces the build with the next one. */
    publish: () => release++,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** `test`, with a static host of its own. */
export const test = base.extend<{ site: Awaited<ReturnType<typeof startStaticHost>> }>({
  site: [
    async ({ page }, use) => {
      const site = await startStaticHost();
      await use(site);
      await page.close();
      site.stop();
    },
    { scope: 'test' },
  ],
});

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

/** The plainest of hosts: the built files under a sub-path, with no rewrite rules and no API. */
async function startStaticHost() {
  const additions = new Map<string, string>();
  const requested: string[] = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url!, 'http://localhost');
    const name = pathname.slice(PATH.length) + (pathname.endsWith('/') ? 'index.html' : '');
    requested.push(name);
    if (!pathname.startsWith(PATH)) return void response.writeHead(404).end();
    if (extname(name) === '')
      return void response.writeHead(301, { location: `${pathname}/${search}` }).end();
    readFile(join(BUILD, name)).then(
      (bytes) => {
        response.writeHead(200, {
          'content-type': TYPES.get(extname(name)) ?? 'application/octet-stream',
        });
        response.end(Buffer.concat([bytes, Buffer.from(additions.get(name) ?? '')]));
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    /** Every file asked for, by the page or by its service worker. */
    requested,
    /** Changes a file, as a new release would. */
    append: (name: string, text: string) => additions.set(name, text),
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

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { WINDOW, type Driver } from './driver.js';

/** WebDriver's code for the Enter key. */
const ENTER = '\uE007';

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

/** WebKit's browser has no headless mode, so it gets an X server of its own. */
async function startDisplay() {
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => server.kill());
  await once(server, 'spawn');
  const number = String(await once(server.stdout, 'data')).trim();
  return { server, name: `:${number}` };
}

async function command(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body ? JSON.stringify(body) : null });
  const { value } = (await response.json()) as { value: unknown };
  if (!response.ok) throw new Error(`WebKit answered ${url} with ${JSON.stringify(value)}`);
  return value;
}

/** Starts WebKitGTK's browser through its WebDriver server. It saves its downloads in `home`. */
export async function startWebKit(home: string): Promise<Driver> {
  const [display, port] = [await startDisplay(), await freePort()];
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: display.name, LANG: 'C.UTF-8' },
    stdio: 'ignore',
  });
  process.once('exit', () => driver.kill());
  await once(driver, 'spawn');
  const address = `http://127.0.0.1:${port}`;
  await expect(() => command('GET', `${address}/status`)).toPass();

  const capabilities = { alwaysMatch: { timeouts: { script: 300_000 } } };
  const session = await command('POST', `${address}/session`, { capabilities });
  const url = `${address}/session/${(session as { sessionId: string }).sessionId}`;
  const post = (path: string, body: object) => command('POST', `${url}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  await post('window/rect', WINDOW);

  return {
    open: (page) => post('url', { url: page }),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    type: (keys) =>
      act(
        'key',
        Array.from(keys.replaceAll('\n', ENTER)).flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: async () =>
      Buffer.from(String(await command('GET', `${url}/screenshot`)), 'base64'),
    async close() {
      await command('DELETE', url);
      await stop(driver);
      await stop(display.server);
    },
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The built command. */
export const ARCADE = join(import.meta.dirname, '../../cli/dist/index.js');

export interface Arcade {
  /** Under a name that playwright.config.ts maps to loopback, so that it is plain HTTP. */
  url: string;
  kill: () => Promise<void>;
  /** Starts it again, with the same port and data. */
  revive: () => Promise<void>;
}

async function start(home: string, args: string[], input: string) {
  const server = spawn(process.execPath, [ARCADE, 'serve', '--json', ...args], {
    env: { ...process.env, ARCADE_HOME: home, ARCADE_LOG_LEVEL: 'warn', DATABASE_URL: '' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  server.stdin.end(input);
  const line = String(await Promise.race([once(server.stdout, 'data'), exited]));
  const { port } = new URL((JSON.parse(line) as { url: string }).url);
  async function kill() {
    server.kill('SIGKILL');
    await exited;
  }
  return { port, kill };
}

/** Runs the built `arcade serve`, with an empty data folder, for as long as `use` takes. */
export async function withArcade(
  name: string,
  use: (arcade: Arcade) => Promise<void>,
  args: string[] = [],
  input = '',
) {
  const home = mkdtempSync(join(tmpdir(), `arcade-${name}-`));
  let server = await start(home, ['--port', '0', ...args], input);
  await use({
    url: `http://classroom.test:${server.port}`,
    kill: () => server.kill(),
    async revive() {
      server = await start(home, ['--port', server.port, ...args], input);
    },
  });
  await server.kill();
  rmSync(home, { recursive: true });
}

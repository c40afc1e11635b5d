import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ARCADE = fileURLToPath(new URL('../cli/src/index.ts', import.meta.url));
const FROM_SOURCE = ['--import', 'tsx', '--conditions', '@sprout-arcade/source'];
const USUAL_PORT = 4000;
const API_PATHS = '^/(connect|guess|healthz|api/.*)(\\?|$)';

async function isFree(port: number): Promise<boolean> {
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch {
    return false;
  }
  await once(probe.close(), 'close');
  return true;
}

/** Runs `arcade serve` from source beside the dev server, which passes requests and sockets to it. */
export function apiServer(): Plugin {
  let stop = (): void => undefined;
  return {
    name: 'arcade-api-server',
    apply: (_config, { command, isPreview }) => command === 'serve' && !isPreview,
    async config() {
      const port = (await isFree(USUAL_PORT)) ? USUAL_PORT : 0;
      const serve = ['serve', '--port', String(port), '--json', '--log-level', 'warn'];
      const child = spawn(process.execPath, [...FROM_SOURCE, ARCADE, ...serve], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      stop = () => void child.kill();
      process.once('exit', stop);

      const [line] = (await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])) as [
        Buffer | number | null,
      ];
      // A server that cannot start has said why, and the games play without one.
      if (!Buffer.isBuffer(line)) return null;
      const { url } = JSON.parse(line.toString()) as { url: string };
      return { server: { proxy: { [API_PATHS]: { target: url, ws: true } } } };
    },
    closeBundle() {
      process.off('exit', stop);
      stop();
    },
  };
}

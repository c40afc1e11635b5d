import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { ARCADE } from './arcade.js';

/** Node's arguments for the built `arcade serve`, on any free port of loopback. */
export const SERVE = [ARCADE, 'serve', '--port', '0', '--json', '--log-level', 'warn'];

/** A server that is listening. */
export interface ServerProcess {
  readonly url: string;
  readonly pid: number;
}

/** Runs a server in a process of its own, with an empty data folder, for as long as `work` takes. */
export async function withServer<Result>(
  args: readonly string[],
  databaseUrl: string,
  work: (server: ServerProcess) => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const child = spawn(process.execPath, args, {
    // The limiter stays at work, but with a limit that no benchmark can reach.
    env: {
      ...process.env,
      ARCADE_HOME: home,
      ARCADE_RATE_LIMIT: '9999999',
      DATABASE_URL: databaseUrl,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  try {
    const [line] = (await Promise.race([once(child.stdout, 'data'), exited])) as unknown[];
    if (!Buffer.isBuffer(line) || !child.pid) throw new Error('the server did not start');
    const { url } = JSON.parse(line.toString()) as { url: string };
    return await work({ url, pid: child.pid });
  } finally {
    child.kill();
    await exited;
    rmSync(home, { recursive: true });
  }
}

/** Gives `work` the URL of a schema of its own, so that the database's real games are left alone. */
export async function withSchema<Result>(
  databaseUrl: string,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const schema = `arcade_bench_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(databaseUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  const admin = new pg.Pool({ connectionString: databaseUrl });
  await admin.query(`create schema ${schema}`);
  try {
    return await work(url.href);
  } finally {
    await admin.query(`drop schema ${schema} cascade`);
    await admin.end();
  }
}

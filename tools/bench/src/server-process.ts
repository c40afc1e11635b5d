import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { ARCADE } from './arcade.js';

/** Node's arguments for the built `arcade serve`, on any free port of loopback. */
export const SERVE_DEFAULTS = [ARCADE, 'serve', '--port', '0', '--json', '--log-level', 'warn'];

/** The same, with the limiter still at work, but at a limit that no benchmark can reach. */
export const SERVE = [...SERVE_DEFAULTS, '--rate-limit', '9999999'];

/** Node's arguments for a Fastify server that gives fixed replies. */
export const SERVE_BARE = [fileURLToPath(new URL('server-bare.js', import.meta.url))];

/** A server that is listening. */
export interface ServerProcess {
  readonly url: string;
  readonly pid: number;
  /** A bare server has none. */
  readonly teacherUrl?: string;
}

/** Runs a server in a process of its own, with an empty data folder, for as long as `work` takes. */
export async function withServer<Result>(
  args: readonly string[],
  databaseUrl: string,
  work: (server: ServerProcess) => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ARCADE_HOME: home, DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  try {
    const [line] = (await Promise.race([once(child.stdout, 'data'), exited])) as unknown[];
    if (!Buffer.isBuffer(line) || !child.pid) throw new Error('the server did not start');
    const addresses = JSON.parse(line.toString()) as Omit<ServerProcess, 'pid'>;
    return await work({ ...addresses, pid: child.pid });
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

/** Runs two servers on one new schema of PostgreSQL. */
export function withTwoServers<Result>(
  args: readonly string[],
  databaseUrl: string,
  work: (first: ServerProcess, second: ServerProcess) => Promise<Result>,
): Promise<Result> {
  return withSchema(databaseUrl, (url) =>
    withServer(args, url, (first) => withServer(args, url, (second) => work(first, second))),
  );
}

import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { ARCADE } from './arcade.js';
import { applyLoad, CONNECTIONS, type Load } from './server-load.js';
import { formatTable } from './table.js';

const FEW_GAMES = 10_000;
const GAMES = 100_000;
const WARM_UP = 5000;
const GUESSES = 50_000;
/** A legal guess that is never an answer, so every game stays open and every guess is a write. */
const MISS = 'AAHED';

const BARE = [fileURLToPath(new URL('server-bare.js', import.meta.url))];
const SERVE = [ARCADE, 'serve', '--port', '0', '--json', '--log-level', 'warn'];

type Row = (string | number)[];

function residentMegabytes(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

async function measure(url: string, pid: number): Promise<Row> {
  const ids: number[] = [];
  const openUpTo = (count: number): Promise<Load> =>
    applyLoad({
      url: `${url}/connect`,
      amount: count - ids.length,
      nextBody: () => ({}),
      onReply: (body) => ids.push((JSON.parse(body) as { user_id: number }).user_id),
    });
  let [sent, refused] = [0, 0];
  const guess = (amount: number): Promise<Load> =>
    applyLoad({
      url: `${url}/guess`,
      amount,
      nextBody: () => ({ user_id: ids[sent++ % ids.length], guess: MISS }),
      onReply: (body) => (refused += Number(!body.includes('"reply_status":0'))),
    });

  await openUpTo(FEW_GAMES);
  await guess(WARM_UP);
  const memoryWithFew = residentMegabytes(pid);
  const opening = await openUpTo(GAMES);
  const { perSecond, medianMs, p99Ms } = await guess(GUESSES);
  if (refused > 0) throw new Error(`${refused} guesses were not answered with OK`);
  return [perSecond, medianMs, p99Ms, opening.perSecond, memoryWithFew, residentMegabytes(pid)];
}

/** Measures a server in a process of its own, with an empty data folder. */
async function measureProcess(args: string[], databaseUrl = ''): Promise<Row> {
  const home = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const child = spawn(process.execPath, args, {
    // The limiter stays at work, but with a limit that this load cannot reach.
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
    return await measure((JSON.parse(line.toString()) as { url: string }).url, child.pid);
  } finally {
    child.kill();
    await exited;
    rmSync(home, { recursive: true });
  }
}

/** In a schema of its own, so that the database's real games are left alone. */
async function measurePostgres(databaseUrl: string): Promise<Row> {
  const schema = `arcade_bench_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(databaseUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  const admin = new pg.Pool({ connectionString: databaseUrl });
  await admin.query(`create schema ${schema}`);
  try {
    return await measureProcess(SERVE, url.href);
  } finally {
    await admin.query(`drop schema ${schema} cascade`);
    await admin.end();
  }
}

/** Guesses a second against the built `arcade serve`, beside a Fastify route that does nothing. */
export async function run(): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  const rows = [
    ['bare Fastify', ...(await measureProcess(BARE))],
    ['SQLite', ...(await measureProcess(SERVE))],
    ...(databaseUrl ? [['PostgreSQL', ...(await measurePostgres(databaseUrl))]] : []),
  ];
  console.log(`${GUESSES} guesses over ${CONNECTIONS} connections, with ${GAMES} games open`);
  const header = ['', 'guesses/s', 'p50 ms', 'p99 ms', 'connects/s'];
  console.log(formatTable([...header, `MB at ${FEW_GAMES}`, `MB at ${GAMES}`], rows));
  if (!databaseUrl) console.log('Set DATABASE_URL to measure PostgreSQL too.');
}

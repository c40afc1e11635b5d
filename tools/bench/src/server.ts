import { execFileSync } from 'node:child_process';
import { connectRoute, guessRoute } from '@sprout-arcade/protocol/wordle';
import { applyLoad, CONNECTIONS, type HttpLoadResult } from './server-load.js';
import { SERVE, SERVE_BARE, withSchema, withServer, type ServerProcess } from './server-process.js';
import { formatTable } from './table.js';

const FEW_GAMES = 10_000;
const GAMES = 100_000;
const WARM_UP = 5000;
const GUESSES = 50_000;
/** A legal guess that is never an answer, so every game stays open and every guess is a write. */
const MISS = 'AAHED';

type Row = (string | number)[];

function residentMegabytes(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

async function measure({ url, pid }: ServerProcess): Promise<Row> {
  const ids: number[] = [];
  const openUpTo = (count: number): Promise<HttpLoadResult> =>
    applyLoad({
      url: url + connectRoute.url,
      amount: count - ids.length,
      nextBody: () => ({}),
      onReply: (body) => ids.push((JSON.parse(body) as { user_id: number }).user_id),
    });
  let [sent, refused] = [0, 0];
  const guess = (amount: number): Promise<HttpLoadResult> =>
    applyLoad({
      url: url + guessRoute.url,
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

/** Guesses a second against the built `arcade serve`, beside a Fastify route that does nothing. */
export async function run(): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  const onPostgres = (url: string): Promise<Row> => withServer(SERVE, url, measure);
  const rows = [
    ['bare Fastify', ...(await withServer(SERVE_BARE, '', measure))],
    ['SQLite', ...(await withServer(SERVE, '', measure))],
    ...(databaseUrl ? [['PostgreSQL', ...(await withSchema(databaseUrl, onPostgres))]] : []),
  ];
  console.log(`${GUESSES} guesses over ${CONNECTIONS} connections, with ${GAMES} games open`);
  const header = ['', 'guesses/s', 'p50 ms', 'p99 ms', 'connects/s'];
  console.log(formatTable([...header, `MB at ${FEW_GAMES}`, `MB at ${GAMES}`], rows));
  if (!databaseUrl) console.log('Set DATABASE_URL to measure PostgreSQL too.');
}

import { attemptRoute } from '@sprout-arcade/protocol/lessons';
import { accepted, openDevice } from './lessons-client.js';
import {
  paceAttempts,
  playLessons,
  type LessonLoad,
  type LessonLoadResult,
} from './lessons-load.js';
import { ATTEMPTS_EACH } from './lessons-moves.js';
import { percentile } from './percentile.js';
import { SERVE_BARE, SERVE_DEFAULTS, withServer, withTwoServers } from './server-process.js';
import { formatTable } from './table.js';

const LOAD: LessonLoad = { classes: 20, pupils: 30, attemptMs: 2000 };

/** As many attempts at the same pace, from as many devices, to a route that does nothing. */
async function playBare(url: string): Promise<LessonLoadResult> {
  const delaysMs: number[] = [];
  const plays = Array.from({ length: LOAD.classes * LOAD.pupils }, async (_, place) => {
    const device = openDevice(url);
    await paceAttempts(LOAD, place, async (step) => {
      const body = { step, move: { type: 'spell', text: 'freind' } } as const;
      const sentAt = performance.now();
      accepted(await device.call(attemptRoute, { code: 'BCDFGH', token: 'token', body }));
      delaysMs.push(performance.now() - sentAt);
    }).finally(device.close);
  });
  await Promise.all(plays);
  return { delaysMs, moved: 0 };
}

function rowOf(name: string, { delaysMs, moved }: LessonLoadResult): (string | number)[] {
  return [name, ...[0.5, 0.99, 1].map((share) => percentile(delaysMs, share)), moved];
}

/** Times attempts in the built `arcade serve`, on its default settings, beside a bare Fastify route. */
export async function run(): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  const rows = [
    rowOf('bare Fastify', await withServer(SERVE_BARE, '', ({ url }) => playBare(url))),
    rowOf('SQLite', await withServer(SERVE_DEFAULTS, '', (server) => playLessons(LOAD, [server]))),
  ];
  if (databaseUrl) {
    const killed = await withTwoServers(SERVE_DEFAULTS, databaseUrl, (first, second) =>
      playLessons(LOAD, [first, second], () => process.kill(second.pid, 'SIGKILL')),
    );
    rows.push(rowOf('PostgreSQL, 1 of 2 servers killed', killed));
  }
  console.log(
    `${LOAD.classes} classes of ${LOAD.pupils} at one address, with their teachers watching.` +
      ` Each pupil makes ${ATTEMPTS_EACH} attempts, one every ${LOAD.attemptMs / 1000} s.\n` +
      'None was refused, lost or counted twice.',
  );
  console.log(formatTable(['attempt to reply', 'p50 ms', 'p99 ms', 'worst ms', 'moved'], rows));
  if (!databaseUrl) console.log('Set DATABASE_URL to play over two servers too.');
}

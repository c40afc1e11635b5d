import { createHmac } from 'node:crypto';
import { watchSchema } from '@sprout-arcade/protocol/lessons';
import type { FastifyInstance } from 'fastify';
import type { AddressReader } from '../client-address.js';
import type { Clock } from '../clock.js';
import type { Database } from '../database/open.js';
import { readSecret } from '../database/secret.js';
import { LIMITS, type HostLimits } from '../limits.js';
import { answerRequests } from '../sockets/requests.js';
import type { SocketServer } from '../sockets/socket-server.js';
import { LessonStore } from './lesson-store.js';
import { createPlayStore } from './play-store.js';
import { createPupilService } from './pupil-service.js';
import type { LessonOptions, LessonRoutesOptions } from './routes.js';
import { createTeacherService } from './teacher-service.js';
import { createWatchers } from './watchers.js';

interface LessonsSetup {
  readonly database: Database;
  readonly sockets: SocketServer;
  readonly clock: Clock;
  readonly limits: HostLimits;
  readonly addressOf: AddressReader;
}

/** 96 bits, in hexadecimal, which a teacher can copy by hand to another computer. */
const KEY_LENGTH = 24;

/** The same key after a restart and on every server, so that a teacher can bookmark their page. */
async function usualKey({ db }: Database): Promise<string> {
  const hmac = createHmac('sha256', await readSecret(db)).update('teacher key');
  return hmac.digest('hex').slice(0, KEY_LENGTH);
}

/** Serves lessons on the server's sockets, deletes those that expire, and gives what their routes need. */
export async function addLessons(
  app: FastifyInstance,
  { database, sockets, clock, limits, addressOf }: LessonsSetup,
  options: LessonOptions = {},
): Promise<LessonRoutesOptions> {
  const { now } = clock;
  const report = (error: unknown): void => app.log.warn({ err: error }, 'lesson not served');
  const lessons = new LessonStore(database, now);
  const plays = createPlayStore(database);
  const watchers = createWatchers({ io: sockets.io, clock, lessons, plays, report });

  sockets.onConnection((socket) => {
    async function handle(data: unknown): Promise<object> {
      const pass = watchSchema.safeParse(data).data;
      return pass ? watchers.add(socket, pass) : { refusal: 'invalid' };
    }
    answerRequests(socket, handle, { limits, now, report });
    socket.on('disconnect', () => watchers.remove(socket));
  });

  async function sweep(): Promise<void> {
    plays.forget();
    await lessons.sweep().catch(report);
  }
  await sweep();
  const sweeper = setInterval(() => void sweep(), LIMITS.sweepEveryMs);
  app.addHook('onClose', () => clearInterval(sweeper));

  const setup = { database, lessons, plays, watchers, limits, now };
  return {
    ...options,
    teacherKey: options.teacherKey ?? (await usualKey(database)),
    pupils: createPupilService(setup),
    teachers: createTeacherService(setup),
    addressOf,
  };
}

import type { AddressInfo } from 'node:net';
import { LESSONS_NAMESPACE } from '@sprout-arcade/protocol/lessons';
import fastify, { LogController, type FastifyInstance, type onResponseHookHandler } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { config } from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { createAddressReader } from './client-address.js';
import { SYSTEM_CLOCK, type Clock } from './clock.js';
import { CannotOpenError, openDatabase, type DatabaseLocation } from './database/open.js';
import { api } from './http/api.js';
import { createDrain } from './http/drain.js';
import { sendFailure } from './http/failures.js';
import { addSecurityHeaders } from './http/headers.js';
import { addWebApp } from './http/web-app.js';
import { addLessons } from './lessons/lessons.js';
import type { LessonOptions } from './lessons/routes.js';
import { LIMITS, resolveLimits, type HostLimits } from './limits.js';
import { addRooms } from './rooms/rooms.js';
import { addSocketServer } from './sockets/socket-server.js';
import type { WordleOptions } from './wordle/routes.js';

/** Everything that a server can be told. It reads no environment variable itself. */
export interface ServerOptions {
  readonly database: DatabaseLocation;
  readonly wordle: WordleOptions;
  readonly lessons?: LessonOptions;
  /** Those that differ from the defaults. 0 lifts a limit. */
  readonly limits?: Partial<HostLimits>;
  /** Whether the decks that hosts send to rooms may hold their own pictures. Not by default. */
  readonly allowsPictures?: boolean;
  /** The clock of the deadlines of rooms and lessons, and of the limits on sockets. */
  readonly clock?: Clock;
  /** Loopback by default. */
  readonly host?: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The built web app. Without it there is only the API. */
  readonly webFolder?: string;
  /** The addresses or ranges of proxies whose X-Forwarded-For is believed. None by default. */
  readonly trustedProxies?: string[];
  /** Takes one line of JSON for each event at `level` or above. */
  readonly log?: { readonly level: string; readonly stream: { write: (line: string) => void } };
}

/** A server that is listening. */
export interface RunningServer {
  readonly address: AddressInfo;
  /** What a teacher needs to make a lesson. Every server of one database has the same. */
  readonly teacherKey: string;
  /** Takes no new connections, finishes the requests under way, and closes the database. */
  readonly stop: () => Promise<void>;
}

const logRequest: onResponseHookHandler = ({ log, method, routeOptions, ip }, reply, done) => {
  // The route's pattern is logged, and not the URL, whose id would let a reader play that game.
  const { statusCode, elapsedTime } = reply;
  log.debug({ method, route: routeOptions.url, ip, statusCode, ms: elapsedTime }, 'request');
  done();
};

function createApp({ log, trustedProxies }: ServerOptions): FastifyInstance {
  const app = fastify({
    logger: log ?? false,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.requestMs,
    // Left alone, Node would apply its longer limit for headers, and check only twice a minute.
    http: { headersTimeout: LIMITS.requestMs, connectionsCheckingInterval: 1000 },
    trustProxy: trustedProxies ?? false,
    frameworkErrors: sendFailure,
  });
  // Without a locale, zod/mini would give "Invalid input" as the reason for every 400.
  config(english());
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendFailure);
  addSecurityHeaders(app);
  if (log?.level === 'debug') app.addHook('onResponse', logRequest);
  return app;
}

/** Opens and migrates the database, and listens. If either fails, nothing is left open. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host = '127.0.0.1', port, wordle, clock = SYSTEM_CLOCK, trustedProxies = [] } = options;
  const limits = resolveLimits(options.limits);
  const addressOf = createAddressReader(trustedProxies);
  const app = createApp(options);
  const stop = createDrain(app);
  const database = await openDatabase(options.database, app.log);
  app.addHook('onClose', () => database.db.destroy());
  try {
    const { now } = clock;
    const socketsIn = await addSocketServer(app, options.database, { limits, addressOf, now });
    const allowsPictures = options.allowsPictures ?? false;
    const sockets = socketsIn('/');
    const decks = addRooms(app, { db: database.db, sockets, clock, limits, allowsPictures });
    const setup = { database, sockets: socketsIn(LESSONS_NAMESPACE), clock, limits, addressOf };
    const lessons = await addLessons(app, setup, options.lessons);
    await app.register(api, { database, wordle, decks, lessons, limits, addressOf });
    await addWebApp(app, options.webFolder);
    await app.listen({ host, port });
    return { address: app.server.address() as AddressInfo, teacherKey: lessons.teacherKey, stop };
  } catch (error) {
    await app.close();
    if (!database.isDamaged()) throw error;
    throw new CannotOpenError('it is damaged. Restore a backup, or delete it to start afresh', {
      cause: error,
    });
  }
}

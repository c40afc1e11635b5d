import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import { healthRoute } from '@sprout-arcade/protocol';
import { SECURITY_SCHEMES } from '@sprout-arcade/protocol/lessons';
import { jsonSchemaTransform, type FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { AddressReader } from '../client-address.js';
import { createHealthCheck } from '../database/health.js';
import type { Database } from '../database/open.js';
import { lessonRoutes, type LessonRoutesOptions } from '../lessons/routes.js';
import { UNLIMITED, type HostLimits } from '../limits.js';
import { deckRoutes, type DeckRouteOptions } from '../rooms/deck-routes.js';
import { wordleRoutes, type WordleOptions } from '../wordle/routes.js';

interface ApiOptions {
  readonly database: Database;
  readonly wordle: WordleOptions;
  readonly decks: DeckRouteOptions;
  readonly lessons: LessonRoutesOptions;
  readonly limits: HostLimits;
  readonly addressOf: AddressReader;
}

/** Every route that answers in JSON. What is registered here does not reach the web app's files. */
export const api: FastifyPluginAsyncZod<ApiOptions> = async (
  app,
  { database, wordle, decks, lessons, limits, addressOf },
) => {
  // Sproutle's original client calls from another origin. There are no cookies to protect.
  await app.register(cors, { origin: '*', methods: ['GET', 'POST', 'DELETE'] });
  if (limits.requestsAMinute < UNLIMITED) {
    await app.register(rateLimit, {
      max: limits.requestsAMinute,
      timeWindow: '1 minute',
      keyGenerator: ({ raw }) => addressOf(raw),
    });
  }
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Sprout Arcade', version: '1' },
      components: { securitySchemes: SECURITY_SCHEMES },
    },
    transform: jsonSchemaTransform,
  });

  // That client also labels its JSON as text/plain, so the label is ignored.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null);
    else void parseJson(request, body, done);
  });

  app.addHook('onRequest', (request, reply, done) => {
    // Fastify would refuse a malformed label, such as `json`, before it chose a parser.
    delete request.raw.headers['content-type'];
    void reply.header('cache-control', 'no-store');
    done();
  });

  const checkHealth = createHealthCheck(database);
  app.route({
    ...healthRoute,
    config: { rateLimit: false },
    async handler() {
      await checkHealth();
      return { status: 'ok' as const };
    },
  });
  app.get('/api/v1/openapi.json', { schema: { hide: true } }, () => app.swagger());
  await app.register(wordleRoutes, { maxGames: limits.openGames, ...wordle, database });
  await app.register(deckRoutes, decks);
  await app.register(lessonRoutes, lessons);
};

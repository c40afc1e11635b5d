import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import { healthRoute } from '@sprout-arcade/protocol';
import { jsonSchemaTransform, type FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { sql } from 'kysely';
import type { Database } from '../database/open.js';
import { orUnavailable } from '../unavailable.js';
import { wordleRoutes, type WordleOptions } from '../wordle/routes.js';

/** What the API needs besides a database. */
export interface ApiOptions {
  readonly wordle: WordleOptions;
  /** Requests a minute for one address. 0 is no limit. */
  readonly rateLimit?: number;
}

/** Every route that answers in JSON. What is registered here does not reach the web app's files. */
export const api: FastifyPluginAsyncZod<Required<ApiOptions> & { database: Database }> = async (
  app,
  { database: { db }, wordle, rateLimit: max },
) => {
  // Sproutle's original client calls from another origin. There are no cookies to protect.
  await app.register(cors, { origin: '*', methods: ['GET', 'POST'] });
  if (max > 0) await app.register(rateLimit, { max, timeWindow: '1 minute' });
  await app.register(swagger, {
    openapi: { openapi: '3.1.0', info: { title: 'Sprout Arcade', version: '1' } },
    transform: jsonSchemaTransform,
  });

  // That client also labels its JSON as text/plain, so the label is ignored.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null);
    else void parseJson(request, body, done);
  });

  app.addHook('onRequest', (_request, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done();
  });

  app.route({
    ...healthRoute,
    config: { rateLimit: false },
    async handler() {
      await orUnavailable(sql`select 1 from arcade_migrations`.execute(db));
      return { status: 'ok' as const };
    },
  });
  app.get('/api/v1/openapi.json', { schema: { hide: true } }, () => app.swagger());
  await app.register(wordleRoutes, { ...wordle, db });
};

import {
  DECK_LIMITS,
  deckRulesRoute,
  roomDeckRoute,
  sendDeckRoute,
} from '@sprout-arcade/protocol/rooms';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import { tokenOf } from '../groups/tokens.js';
import { UnavailableError } from '../unavailable.js';
import type { DeckService } from './deck-service.js';

/** What the routes for rooms' decks need. */
export interface DeckRouteOptions {
  readonly service: DeckService;
  readonly allowsPictures: boolean;
  readonly deckMb: number;
}

/** Each is held in memory, so only this many decks with pictures are taken in at once. */
const LARGE_UPLOADS = 8;

/** Rooms' decks over HTTP. */
export const deckRoutes: FastifyPluginCallbackZod<DeckRouteOptions> = (app, options, done) => {
  const { service, allowsPictures, deckMb } = options;
  let largeUploads = 0;

  function countUpload({ headers }: FastifyRequest, reply: FastifyReply): void {
    if (Number(headers['content-length']) <= DECK_LIMITS.wordsBytes || reply.raw.destroyed) return;
    if (largeUploads >= LARGE_UPLOADS) throw new UnavailableError('Busy. Try again shortly.');
    largeUploads++;
    reply.raw.once('close', () => largeUploads--);
  }

  app.route({ ...deckRulesRoute, handler: () => ({ allowsPictures, deckMb }) });

  app.route({
    ...roomDeckRoute,
    handler: (request) => service.get(request.params.code, tokenOf(request)),
  });

  app.route({
    ...sendDeckRoute,
    bodyLimit: allowsPictures ? DECK_LIMITS.picturesBytes : DECK_LIMITS.wordsBytes,
    // Nobody but a room's host has a body of this size read.
    async preParsing(request, reply) {
      await service.findHost(request.params.code, tokenOf(request));
      countUpload(request, reply);
    },
    async handler(request) {
      const host = await service.findHost(request.params.code, tokenOf(request));
      return { set: await service.put(host, request.body) };
    },
  });
  done();
};

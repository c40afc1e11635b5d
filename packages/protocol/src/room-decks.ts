// A room's deck can be far larger than a socket's message, and every view repeats the room's
// settings. So a deck travels over HTTP, and the settings only name it.
import { WAYS } from '@sprout-arcade/dobble-core';
import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import * as z from 'zod/mini';
import { failures, type Route } from './http.js';

/** The sizes of a room's deck that are the same on every server. */
export const DECK_LIMITS = {
  /** Of a word or a picture's name, in UTF-16 units. */
  textLength: 300,
  /** The longer side of a picture as it is kept. */
  keptPixels: 320,
  /** The same as it may be sent. */
  sentPixels: 1024,
  /** Of a request, on a server that takes no pictures and on one that does. */
  wordsBytes: 1_000_000,
  picturesBytes: 16_000_000,
} as const;

const sideSchema = z.object({
  text: z
    .string()
    .check(
      z.maxLength(DECK_LIMITS.textLength),
      z.regex(/^[^\p{Cc}\p{Cs}]*$/u),
      z.describe('The word, or the name of the picture'),
    ),
  builtIn: z
    .optional(z.string().check(z.regex(/^[a-z\d-]{1,32}\/[a-z\d-]{1,64}$/)))
    .check(z.describe('A built-in picture, as SET/ID')),
  pixels: z
    .optional(z.string().check(z.regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z\d+/]+=*$/)))
    .check(z.describe('An uploaded picture, as a data: URL')),
});

/** One side of a symbol, as it is sent. */
export type SentSide = z.infer<typeof sideSchema>;

const symbolsSchema = z
  .array(
    z.union([z.readonly(z.tuple([sideSchema])), z.readonly(z.tuple([sideSchema, sideSchema]))]),
  )
  .check(z.minLength(1), z.maxLength(ROOM_LIMITS.deckSymbols));

const uploadSchema = z.object({
  way: z.enum(WAYS),
  symbolsPerCard: z.int(),
  maxCards: z.int(),
  alike: z.optional(z.readonly(z.array(z.readonly(z.array(z.int()))))),
  symbols: symbolsSchema,
});

/** A room's settings, with the symbols themselves in place of their name. */
export type DeckUpload = z.infer<typeof uploadSchema>;

const deckSchema = z.object({
  set: z.string().check(z.describe('What the room’s settings call it')),
  symbols: symbolsSchema,
});

/** The deck that a room plays. */
export type RoomDeck = z.infer<typeof deckSchema>;

const params = z.object({ code: z.string().check(z.maxLength(16)) });

/** The header by which a member of the room is known to the routes that take a `code`. */
export function memberHeaders({ token }: { readonly token: string }): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

/** Says what a deck may hold, so that a host is told before sending one. */
export const deckRulesRoute = {
  method: 'GET',
  url: '/api/v1/room-decks',
  schema: {
    summary: 'Say whether rooms take uploaded pictures',
    response: { 200: z.object({ allowsPictures: z.boolean(), deckMb: z.int() }), ...failures(429) },
  },
} satisfies Route;

/** Stores a deck and configures the room with it, as one step. Sending it twice does no harm. */
export const sendDeckRoute = {
  method: 'POST',
  url: '/api/v1/room-decks/:code',
  schema: {
    summary: 'Give a room a deck, with its host’s token as the bearer',
    params,
    body: uploadSchema,
    response: {
      200: z.pick(deckSchema, { set: true }),
      ...failures(400, 403, 404, 409, 413, 415, 422, 429, 503, 507),
    },
  },
} satisfies Route;

/** Fetches the deck that a room's settings name. */
export const roomDeckRoute = {
  method: 'GET',
  url: '/api/v1/room-decks/:code',
  schema: {
    summary: 'Fetch a room’s deck, with a member’s token as the bearer',
    params,
    response: { 200: deckSchema, ...failures(400, 404, 429, 503) },
  },
} satisfies Route;

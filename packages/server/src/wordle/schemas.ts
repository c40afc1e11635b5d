import { GuessResult, ReplyStatus } from '@sprout-arcade/wordle-core';
import { z } from 'zod';
import { failures } from '../http/failures.js';
import { MAX_GAME_ID } from './game-id.js';

// Each route's schema checks its requests, types its handler, limits what its replies can hold, and
// is its entry in the OpenAPI document.

const userId = z.int().min(0).max(MAX_GAME_ID).describe('Names one game. Whoever has it can play.');

/** A number that stands for one of these names. */
function codeOf<Code extends number>(codes: Record<string, Code>): z.ZodLiteral<Code> {
  const meanings = Object.entries(codes).map(([name, code]) => `${code} ${name}`);
  return z.literal(Object.values(codes)).describe(meanings.join(', '));
}

/** `POST /connect`. */
export const connectSchema = {
  summary: 'Start a game of Sproutle',
  response: { 200: z.object({ user_id: userId }), ...failures(429, 503) },
};

/** `POST /guess`. */
export const guessSchema = {
  summary: 'Play a guess',
  body: z.object({ user_id: userId, guess: z.string().describe('In either case') }),
  response: {
    200: z.object({
      reply_status: codeOf(ReplyStatus),
      guess_results: z.array(codeOf(GuessResult)).describe('Empty if the guess was refused'),
      answer: z.string().optional().describe('Only when the game is lost'),
    }),
    ...failures(400, 413, 429, 503),
  },
};

/** `GET /api/v1/games/:user_id`. */
export const gameSchema = {
  summary: 'Describe an open game',
  params: z.object({ user_id: z.coerce.number().pipe(userId) }),
  response: {
    200: z.object({ length: z.int().describe('Letters in the answer'), guess_count: z.int() }),
    ...failures(400, 404, 429, 503),
  },
};

/** `GET /api/v1/class`. */
export const classSchema = {
  summary: 'Say whether a teacher’s words are being played',
  response: {
    200: z.object({
      hosted: z.boolean(),
      letters: z.array(z.string()).describe('Every letter of the teacher’s lists, in lower case'),
      same_word: z.boolean().describe('Whether everyone is given the same word'),
    }),
    ...failures(429),
  },
};

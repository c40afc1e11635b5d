// Sproutle's routes. Their fields are in snake case, as the assignment's original client needs.
import { GuessResult, ReplyStatus, type LetterRules } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { failures, type Route } from './http.js';

/** The greatest id of a game, and so how many games one database can ever open. */
export const MAX_GAME_ID = 2 ** 32 - 1;

/** The rules of a game whose description names none. */
export const USUAL_RULES: LetterRules = { skipMarks: true };

/** What counts as a letter in one game. */
export const rulesSchema = z.object({
  skipMarks: z.optional(z.boolean()),
  ignoreAccents: z.optional(z.boolean()),
  distinct: z.optional(z.string()),
  codePoints: z.optional(z.boolean()),
}) satisfies z.ZodMiniType<LetterRules>;

const userId = z
  .int()
  .check(z.gte(0), z.lte(MAX_GAME_ID), z.describe('Names one game. Whoever has it can play.'));

/** A number that stands for one of these names. */
function codeOf<Code extends number>(codes: Record<string, Code>): z.ZodMiniLiteral<Code> {
  const meanings = Object.entries(codes).map(([name, code]) => `${code} ${name}`);
  return z.literal(Object.values(codes)).check(z.describe(meanings.join(', ')));
}

/** Opens a game. */
export const connectRoute = {
  method: 'POST',
  url: '/connect',
  schema: {
    summary: 'Start a game of Sproutle',
    response: { 200: z.object({ user_id: userId }), ...failures(429, 503) },
  },
} satisfies Route;

const guessReply = z.object({
  reply_status: codeOf(ReplyStatus),
  guess_results: z
    .array(codeOf(GuessResult))
    .check(z.describe('One for each letter, in reading order. Empty for a refused guess')),
  answer: z.optional(z.string()).check(z.describe('Only when the game is lost')),
  spelling: z
    .optional(z.string())
    .check(z.describe('The guess as it is listed, if more than its case differs')),
  dictionary: z
    .optional(z.string())
    .check(z.describe('On a refusal in a class: the language whose words count too, or none')),
});

/** The body of the reply to a guess. */
export type GuessBody = z.infer<typeof guessReply>;

const turn = z.int().check(z.gte(0));

/** The guesses that were sent with a `turn`, each with its reply. */
export const keptGuessesSchema = z.array(z.object({ turn, guess: z.string(), reply: guessReply }));

/** One guess that the server has kept, so that a lost reply can be given again. */
export type KeptGuess = z.infer<typeof keptGuessesSchema>[number];

/** Scores a guess. An unknown word or game is a 200 too, with its own `reply_status`. */
export const guessRoute = {
  method: 'POST',
  url: '/guess',
  schema: {
    summary: 'Play a guess',
    body: z.object({
      user_id: userId,
      guess: z.string().check(z.describe('In either case')),
      turn: z
        .optional(turn)
        .check(
          z.describe(
            'The guesses spent before this one. With it, a retry gets the first reply at no cost, ' +
              'and a guess is a 409 if another took its turn or the teacher’s words have changed',
          ),
        ),
    }),
    response: { 200: guessReply, ...failures(400, 409, 413, 429, 503) },
  },
} satisfies Route;

/** Looks a game up, without taking a turn. */
export const gameRoute = {
  method: 'GET',
  url: '/api/v1/games/:user_id',
  schema: {
    summary: 'Describe an open game, or one whose last guess had a turn',
    params: z.object({ user_id: z.pipe(z.coerce.number(), userId) }),
    response: {
      200: z.object({
        length: z.int().check(z.describe('Letters in the answer')),
        guess_count: z.int(),
        marks: z
          .optional(z.array(z.string()))
          .check(z.describe('What stands before each letter and after the last, if anything does')),
        direction: z.optional(z.literal('rtl')).check(z.describe('If the word runs right to left')),
        rules: z.optional(rulesSchema).check(z.describe('{ skipMarks: true } if absent')),
        guesses: z
          .optional(keptGuessesSchema)
          .check(z.describe('Those that were sent with a turn')),
        outdated: z
          .optional(z.literal(true))
          .check(
            z.describe('If the teacher’s words have changed, and its word is no longer played'),
          ),
      }),
      ...failures(400, 404, 429, 503),
    },
  },
} satisfies Route;

/** Describes the teacher's game, without giving a word away. */
export const classRoute = {
  method: 'GET',
  url: '/api/v1/class',
  schema: {
    summary: 'Say whether a teacher’s words are being played',
    response: {
      200: z.object({
        hosted: z.boolean(),
        letters: z
          .array(z.string())
          .check(z.describe('Every letter of the teacher’s lists, as it is compared')),
        same_word: z.boolean().check(z.describe('Whether everyone is given the same word')),
      }),
      ...failures(429),
    },
  },
} satisfies Route;

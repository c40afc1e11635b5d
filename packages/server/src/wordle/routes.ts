import { isDeepStrictEqual } from 'node:util';
import {
  classRoute,
  connectRoute,
  gameRoute,
  guessRoute,
  USUAL_RULES,
} from '@sprout-arcade/protocol/wordle';
import { directionOf, ReplyStatus, spellWord, WordleServer } from '@sprout-arcade/wordle-core';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Database } from '../database/open.js';
import { readSecret } from '../database/secret.js';
import { failure } from '../http/failures.js';
import { LIMITS } from '../limits.js';
import { playTurn, toBody } from './guess.js';
import { SqlUserDB, type StoreOptions } from './sql-user-db.js';
import { createWords, lettersIn, type WordOptions } from './words.js';

/** What Sproutle's routes need besides a database. */
export interface WordleOptions extends StoreOptions {
  readonly words: WordOptions;
}

/** Sproutle over HTTP. The rules are all in wordle-core: this only renames their fields. */
export const wordleRoutes: FastifyPluginAsyncZod<WordleOptions & { database: Database }> = async (
  app,
  { database, ...options },
) => {
  const { teacher } = options.words;
  const words = createWords(options.words, await readSecret(database.db), options.now);
  const games = new SqlUserDB(database, options, words.rules);
  const referee = new WordleServer(words, games);

  const sweep = (): Promise<void> =>
    games.sweep().catch((err: unknown) => app.log.warn({ err }, 'sweep failed'));
  await sweep();
  const sweeper = setInterval(() => void sweep(), LIMITS.sweepEveryMs).unref();
  app.addHook('onClose', () => clearInterval(sweeper));

  app.route({ ...connectRoute, handler: async () => ({ user_id: await referee.connect() }) });

  app.route({
    ...guessRoute,
    // Checking each reply against its schema would take longer than scoring the guess does.
    serializerCompiler: () => JSON.stringify,
    async handler({ body }, reply) {
      const { user_id: userId, turn } = body;
      const guess = words.respell(body.guess);
      const made =
        turn === undefined
          ? toBody(await referee.guess({ userId, guess }))
          : await playTurn(games, words, { userId, guess, turn });
      if (!made) return reply.code(409).send(failure(409, 'The game has moved on. Look it up.'));
      const isUnlisted =
        teacher && !teacher.anyGuess && made.reply_status === ReplyStatus.WORD_NOT_FOUND;
      return isUnlisted ? { ...made, dictionary: words.dictionaryFor(body.guess) } : made;
    },
  });

  app.route({
    ...gameRoute,
    async handler({ params }, reply) {
      const game = await games.getGame(params.user_id);
      if (!game) return reply.code(404).send(failure(404, 'No open game has that id.'));
      const { answer, guessCount, rules, guesses, isOver } = game;
      const { letters, marks } = spellWord(answer, rules);
      return {
        length: letters.length,
        guess_count: guessCount,
        ...(marks.some(Boolean) && { marks }),
        ...(directionOf(answer) === 'rtl' && { direction: 'rtl' as const }),
        ...(!isDeepStrictEqual(rules, USUAL_RULES) && { rules }),
        ...(guesses.length > 0 && { guesses: [...guesses] }),
        ...(!isOver && !words.isCurrent(answer) && { outdated: true as const }),
      };
    },
  });

  const description = {
    hosted: teacher !== undefined,
    letters: lettersIn(options.words, words.rules),
    same_word: Boolean(teacher?.sameWord),
  };
  app.route({ ...classRoute, handler: () => description });
};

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
import type { Queries } from '../database/tables.js';
import { failure } from '../http/failures.js';
import { LIMITS } from '../limits.js';
import { SqlUserDB, type StoreOptions } from './sql-user-db.js';
import { createWords, lettersIn, type WordOptions } from './words.js';

/** What Sproutle's routes need besides a database. */
export interface WordleOptions extends StoreOptions {
  readonly words: WordOptions;
}

/** Sproutle over HTTP. The rules are all in wordle-core: this only renames their fields. */
export const wordleRoutes: FastifyPluginAsyncZod<WordleOptions & { db: Queries }> = async (
  app,
  { db, ...options },
) => {
  const ledger = await db.selectFrom('wordleLedger').select('secret').executeTakeFirstOrThrow();
  const { teacher } = options.words;
  const words = createWords(options.words, ledger.secret, options.now);
  const games = new SqlUserDB(db, options, words.rules);
  const referee = new WordleServer(words, games);

  const sweep = (): Promise<void> =>
    games.sweep().catch((err: unknown) => app.log.warn({ err }, 'sweep failed'));
  await sweep();
  const sweeper = setInterval(() => void sweep(), LIMITS.sweepEveryMs).unref();
  app.addHook('onClose', () => clearInterval(sweeper));

  app.route({ ...connectRoute, handler: async () => ({ user_id: await referee.connect() }) });

  app.route({
    ...guessRoute,
    async handler({ body }) {
      const { replyStatus, guessResults, ...told } = await referee.guess({
        userId: body.user_id,
        guess: words.respell(body.guess),
      });
      const isUnlisted = teacher && !teacher.anyGuess && replyStatus === ReplyStatus.WORD_NOT_FOUND;
      const dictionary = isUnlisted ? words.dictionaryFor(body.guess) : undefined;
      return { reply_status: replyStatus, guess_results: guessResults, ...told, dictionary };
    },
  });

  app.route({
    ...gameRoute,
    async handler({ params }, reply) {
      const game = await games.getOpenGame(params.user_id);
      if (!game) return reply.code(404).send(failure(404, 'No open game has that id.'));
      const { answer, guessCount, rules } = game;
      const { letters, marks } = spellWord(answer, rules);
      return {
        length: letters.length,
        guess_count: guessCount,
        ...(marks.some(Boolean) && { marks }),
        ...(directionOf(answer) === 'rtl' && { direction: 'rtl' as const }),
        ...(!isDeepStrictEqual(rules, USUAL_RULES) && { rules }),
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

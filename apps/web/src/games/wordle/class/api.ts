import { countSchema, lengthSchema, letterSchema, type Outage } from '@sprout-arcade/play/wordle';
import { failureSchema, pathOf, type Route } from '@sprout-arcade/protocol';
import { classRoute, connectRoute, gameRoute, guessRoute } from '@sprout-arcade/protocol/wordle';
import * as z from 'zod/mini';

/** Sends one request to the page's own server, and rejects if no reply comes. */
export type Transport = (
  method: Route['method'],
  path: string,
  body?: object,
) => Promise<{ readonly status: number; readonly text: string }>;

/**
 * A reply, or why there is none. `gone` is the API's own 404, and `conflict` its 409. `missing` is
 * anything else in place of the reply, such as a static host's page.
 */
type ApiResult<Schema> = Promise<
  z.infer<Schema> | Outage | { readonly code: 'gone' | 'conflict' | 'missing' }
>;

// A game is stored with these fields, so they are narrowed to what its stored format accepts.
const classReply = z.safeExtend(classRoute.schema.response[200], {
  letters: z.array(letterSchema),
});
const gameReply = z.safeExtend(gameRoute.schema.response[200], {
  length: lengthSchema,
  guess_count: countSchema,
});
const connectReply = connectRoute.schema.response[200];
const guessReply = z.safeExtend(guessRoute.schema.response[200], {
  dictionary: z.optional(z.string().check(z.regex(/^([a-z]{2,3}|none)$/))),
});

/** The server's routes, with their replies validated. None of them rejects. */
interface ClassApi {
  readonly describe: () => ApiResult<typeof classReply>;
  readonly connect: () => ApiResult<typeof connectReply>;
  readonly lookUp: (userId: number) => ApiResult<typeof gameReply>;
  readonly guess: (userId: number, guess: string, turn: number) => ApiResult<typeof guessReply>;
}

/** The server at the other end of a transport. */
export function createClassApi(send: Transport): ClassApi {
  async function call<Schema extends z.ZodMiniType>(
    replySchema: Schema,
    ...request: Parameters<Transport>
  ): ApiResult<Schema> {
    const reply = await send(...request).catch(() => null);
    if (reply?.status === 429) return { code: 'busy' };
    if (!reply || reply.status >= 500) return { code: 'offline' };
    if (reply.status === 409) return { code: 'conflict' };
    try {
      const json: unknown = JSON.parse(reply.text);
      if (reply.status === 404 && failureSchema.safeParse(json).success) return { code: 'gone' };
      return replySchema.parse(json);
    } catch {
      return { code: 'missing' };
    }
  }

  return {
    describe: () => call(classReply, classRoute.method, classRoute.url),
    connect: () => call(connectReply, connectRoute.method, connectRoute.url),
    lookUp: (userId) => call(gameReply, gameRoute.method, pathOf(gameRoute, { user_id: userId })),
    guess(userId, guess, turn) {
      const body: z.input<typeof guessRoute.schema.body> = { user_id: userId, guess, turn };
      return call(guessReply, guessRoute.method, guessRoute.url, body);
    },
  };
}

/** Whether the page's server hosts a teacher's words. */
export async function isClassHosted(send: Transport): Promise<boolean> {
  const reply = await createClassApi(send).describe();
  return 'hosted' in reply && reply.hosted;
}

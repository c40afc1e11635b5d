import { ReplyStatus } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import type { Outage } from './referee.js';
import { countSchema, lengthSchema, letterSchema, resultsSchema } from './schemas.js';

/** Sends one request to the page's own server, and rejects if no reply comes. */
export type Transport = (
  method: 'GET' | 'POST',
  path: string,
  body?: object,
) => Promise<{ readonly status: number; readonly text: string }>;

/** A reply, or why there is none. `missing` is a 404, or a page in place of JSON. */
type Answer<Reply> = Promise<Reply | Outage | { readonly code: 'missing' }>;

const classSchema = z.object({
  hosted: z.boolean(),
  letters: z.array(letterSchema),
});
const connectSchema = z.object({ user_id: countSchema });
const gameSchema = z.object({ length: lengthSchema, guess_count: countSchema });
const guessSchema = z.object({
  reply_status: z.enum(ReplyStatus),
  guess_results: resultsSchema,
  answer: z.optional(z.string()),
});

/** The server's routes, with their replies validated. None of them rejects. */
export interface ClassApi {
  readonly describe: () => Answer<z.infer<typeof classSchema>>;
  readonly connect: () => Answer<z.infer<typeof connectSchema>>;
  readonly lookUp: (userId: number) => Answer<z.infer<typeof gameSchema>>;
  readonly guess: (userId: number, guess: string) => Answer<z.infer<typeof guessSchema>>;
}

/** The server at the other end of a transport. */
export function createClassApi(send: Transport): ClassApi {
  async function ask<Reply>(
    schema: z.ZodMiniType<Reply>,
    ...request: Parameters<Transport>
  ): Answer<Reply> {
    const reply = await send(...request).catch(() => null);
    if (reply?.status === 429) return { code: 'busy' };
    if (!reply || reply.status >= 500) return { code: 'offline' };
    try {
      return schema.parse(JSON.parse(reply.text));
    } catch {
      return { code: 'missing' };
    }
  }

  return {
    describe: () => ask(classSchema, 'GET', '/api/v1/class'),
    connect: () => ask(connectSchema, 'POST', '/connect'),
    lookUp: (userId) => ask(gameSchema, 'GET', `/api/v1/games/${userId}`),
    guess: (userId, guess) => ask(guessSchema, 'POST', '/guess', { user_id: userId, guess }),
  };
}

/** Whether the page's server hosts a teacher's words. */
export async function isClassHosted(send: Transport): Promise<boolean> {
  const reply = await createClassApi(send).describe();
  return 'hosted' in reply && reply.hosted;
}

// A lesson's socket only says when to read a view again, so no name or attempt passes through it.
import type { LessonRefusal } from '@sprout-arcade/lessons';
import * as z from 'zod/mini';
import type { ClientEvents, ServerEvents } from '../socket.js';

/** The Socket.IO namespace of lessons. */
export const LESSONS_NAMESPACE = '/lessons';

/** A lesson, and either its secret or the token of one of its pupils. */
export interface Pass {
  readonly code: string;
  readonly token: string;
}

/** The one request: to be told of changes. It is sent again on each new connection. */
export const watchSchema = z.object({
  type: z.literal('watch'),
  code: z.string(),
  token: z.string(),
});

/** What a lesson's client emits. */
export type LessonClientEvents = ClientEvents<
  z.infer<typeof watchSchema>,
  { readonly refusal?: LessonRefusal }
>;

/** What the server emits. A new revision means that the watcher's own view may have changed. */
export type LessonServerEvents = ServerEvents<{ readonly revision: number }>;

import type { LessonRefusal, Refused } from '@sprout-arcade/lessons';
import type * as z from 'zod/mini';
import type { Route } from '../http.js';
import { refusalSchema } from './routes.js';

/** One HTTP request, ready to send. */
interface HttpRequest {
  readonly method: Route['method'];
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
}

/** Sends a request, and gives the reply's status and JSON. It rejects if there is no such reply. */
export type Send = (request: HttpRequest) => Promise<{ status: number; json: unknown }>;

type LessonRoute = Route & { readonly schema: { readonly response: { 200: z.ZodMiniType } } };

/** What a route takes: a lesson's code, a key, secret or token, and a body. */
type Arguments<Called extends LessonRoute> = {
  readonly token?: string;
} & (Called['schema'] extends {
  params: unknown;
}
  ? { readonly code: string }
  : unknown) &
  (Called['schema'] extends { body: infer Body } ? { readonly body: z.input<Body> } : unknown);

/** Calls one of the lessons' routes. It never rejects: with no reply, it is refused as `unavailable`. */
export type Call = <Called extends LessonRoute>(
  route: Called,
  given: Arguments<Called>,
) => Promise<z.output<Called['schema']['response'][200]> | Refused>;

/** The reasons for failures that come from before a route's own code. */
const BY_STATUS = new Map<number, LessonRefusal>([
  [400, 'invalid'],
  [413, 'too-long'],
  [429, 'too-fast'],
]);

/** Whether the same request may well succeed if it is sent again a little later. */
export function isTransient({ refusal }: Refused): boolean {
  return refusal === 'unavailable' || refusal === 'too-fast';
}

/** Calls routes through `send`, and checks each reply against its route's schema. */
export function createCall(send: Send): Call {
  async function call(
    { method, url, schema }: LessonRoute,
    { code = '', token = '', body }: { code?: string; token?: string; body?: unknown },
  ): Promise<unknown> {
    const reply = await send({
      method,
      path: url.replace(':code', encodeURIComponent(code)),
      // A header cannot hold every character that a mangled link might.
      headers: token === '' ? {} : { authorization: `Bearer ${encodeURIComponent(token)}` },
      ...(body !== undefined && { body: JSON.stringify(body) }),
    }).catch(() => null);
    if (!reply) return { refusal: 'unavailable' };
    const { status, json } = reply;
    if (status === 200) return schema.response[200].safeParse(json).data ?? { refusal: 'version' };
    const refusal = refusalSchema.safeParse(json).data?.refusal;
    return { refusal: refusal ?? BY_STATUS.get(status) ?? 'unavailable' };
  }
  return call as Call;
}

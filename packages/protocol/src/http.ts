import * as z from 'zod/mini';

/**
 * One HTTP route, in the shape that Fastify takes. On the server its schemas check requests, type
 * the handler, limit what a reply can hold, and make the OpenAPI document. A client checks replies
 * with the same schemas.
 */
export interface Route {
  readonly method: 'GET' | 'POST' | 'DELETE';
  /** A segment such as `:user_id` stands for that field of `params`. */
  readonly url: string;
  readonly schema: {
    readonly summary: string;
    /** Which of the document's security schemes the request must satisfy. */
    readonly security?: readonly Readonly<Record<string, readonly string[]>>[];
    readonly params?: z.ZodMiniType;
    readonly body?: z.ZodMiniType;
    /** The body of the reply, by status. */
    readonly response: Readonly<Record<number, z.ZodMiniType>>;
  };
}

/** The body of a reply with a failing status. */
export const failureSchema = z.object({
  statusCode: z.int(),
  error: z.string().check(z.describe('The name of the status')),
  message: z.string().check(z.describe('What was wrong')),
});

/** The body of every reply that is not a success. */
export type Failure = z.infer<typeof failureSchema>;

/** The part of a route's `response` that lists the statuses with which it can fail. */
export function failures<Status extends number>(
  ...statuses: Status[]
): Record<Status, typeof failureSchema> {
  const entries = statuses.map((status) => [status, failureSchema]);
  return Object.fromEntries(entries) as Record<Status, typeof failureSchema>;
}

/** A route's path, with its parameters filled in. */
export function pathOf<Params extends Record<string, string | number>>(
  route: { readonly url: string; readonly schema: { readonly params: z.ZodMiniType<Params> } },
  params: NoInfer<Params>,
): string {
  return route.url.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
}

/** The health check, for load balancers. */
export const healthRoute = {
  method: 'GET',
  url: '/healthz',
  schema: {
    summary: 'Say whether the database can store games',
    response: { 200: z.object({ status: z.literal('ok') }), ...failures(503) },
  },
} satisfies Route;

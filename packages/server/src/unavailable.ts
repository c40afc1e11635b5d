/** A request that was in order, but cannot be served now. Its message is sent to the client. */
export class UnavailableError extends Error {
  readonly statusCode = 503;
}

/** Awaits database work. The cause of a failure goes to the log, and never to the client. */
export async function orUnavailable<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (cause) {
    throw new UnavailableError('The database is not answering. Try again shortly.', { cause });
  }
}

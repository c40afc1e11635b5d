import type { Socket } from 'socket.io';
import type { HostLimits } from '../limits.js';
import { createRateCounter } from './rate-counter.js';

/** Gives the reply to the body of a `request` event, which nothing has validated yet. */
type RequestHandler = (data: unknown) => Promise<object>;

interface RequestOptions {
  readonly limits: HostLimits;
  readonly now: () => number;
  readonly report: (error: unknown) => void;
}

/**
 * Acknowledges each of a socket's requests with its reply, within the limit on messages. If `handle`
 * rejects, the error is reported, and the client is told only that the server is unavailable.
 */
export function answerRequests(
  socket: Socket,
  handle: RequestHandler,
  { limits, now, report }: RequestOptions,
): void {
  const countMessage = createRateCounter(1000, now);
  const answer: RequestHandler = (data) =>
    handle(data).catch((error: unknown) => {
      report(error);
      return { refusal: 'unavailable' };
    });

  // Every event counts towards the limit, whatever its name.
  socket.onAny((event: unknown, data: unknown, acknowledge: unknown) => {
    const count = countMessage();
    if (count > 2 * limits.messagesASecond) socket.conn.close();
    if (typeof acknowledge !== 'function') return;
    const reply = acknowledge as (reply: object) => void;
    if (count > limits.messagesASecond) reply({ refusal: 'too-fast' });
    else if (event === 'request') void answer(data).then(reply);
    else reply({ refusal: 'invalid' });
  });
}

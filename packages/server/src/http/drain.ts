import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../limits.js';

/** How often a server that is stopping closes the connections that have fallen idle. */
const IDLE_CHECK_MS = 50;

/**
 * Returns a function that stops the server once the requests under way are answered. Node's own
 * `closeIdleConnections` spares a connection that has sent nothing yet, and browsers keep some.
 */
export function createDrain(app: FastifyInstance): () => Promise<void> {
  const connections = new Map<Socket, { latestReply?: ServerResponse }>();
  app.server.on('connection', (socket: Socket) => {
    connections.set(socket, {});
    socket.once('close', () => connections.delete(socket));
  });
  app.server.on('request', ({ socket }: IncomingMessage, reply: ServerResponse) => {
    const connection = connections.get(socket);
    if (connection) connection.latestReply = reply;
  });

  function closeIdle(): void {
    for (const [socket, { latestReply }] of connections) {
      if (latestReply?.writableFinished ?? true) socket.destroy();
    }
  }

  return async () => {
    app.log.info('stopping');
    const idle = setInterval(closeIdle, IDLE_CHECK_MS);
    const deadline = setTimeout(() => app.server.closeAllConnections(), LIMITS.drainMs);
    try {
      await app.close();
    } finally {
      clearInterval(idle);
      clearTimeout(deadline);
    }
    app.log.info('stopped');
  };
}

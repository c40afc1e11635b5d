import { SOCKET_OPTIONS } from '@sprout-arcade/protocol';
import type { FastifyInstance } from 'fastify';
import { Server, type Socket } from 'socket.io';
import type { DatabaseLocation } from '../database/open.js';
import { LIMITS } from '../limits.js';
import { createConnectionLimiter, type LimiterOptions } from './connection-limiter.js';

/** A server's Socket.IO side. It closes with the server. */
export interface SocketServer {
  readonly io: Server;
  /** Calls a listener with each new socket, and the address that its limits are counted under. */
  readonly onConnection: (listener: (socket: Socket, address: string) => void) => void;
}

/** The time between pings, and the time allowed for an answer. A silent peer is dropped after both. */
const PING_MS = 5000;

/** Accepts sockets within the limits. On PostgreSQL, broadcasts reach the other servers' sockets too. */
export async function addSocketServer(
  app: FastifyInstance,
  database: DatabaseLocation,
  options: LimiterOptions,
): Promise<SocketServer> {
  const limiter = createConnectionLimiter(options);
  const relay =
    'url' in database
      ? (await import('./postgres-relay.js')).createRelay(database.url, app.log)
      : null;
  const io = new Server(app.server, {
    ...SOCKET_OPTIONS,
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    allowRequest: (request, decide) => decide(null, limiter.admits(request)),
    ...(relay && { adapter: relay.adapter }),
  });

  app.addHook('preClose', async () => {
    limiter.close();
    io.engine.close();
    await io.sockets.adapter.close();
    await relay?.close();
  });

  return {
    io,
    onConnection(listener) {
      io.on('connection', (socket) => {
        const { request } = socket;
        // A connection that has already closed has no address.
        if (request.socket.remoteAddress) listener(socket, options.addressOf(request));
      });
    },
  };
}

import { SOCKET_OPTIONS } from '@sprout-arcade/protocol';
import type { FastifyInstance } from 'fastify';
import { Server, type Namespace, type Socket } from 'socket.io';
import type { DatabaseLocation } from '../database/open.js';
import { LIMITS } from '../limits.js';
import { createConnectionLimiter, type LimiterOptions } from './connection-limiter.js';

/** The sockets of one Socket.IO namespace. They close with the server. */
export interface SocketServer {
  readonly io: Namespace;
  /** Calls a listener with each new socket, and the address that its limits are counted under. */
  readonly onConnection: (listener: (socket: Socket, address: string) => void) => void;
}

/** The time between pings, and the time allowed for an answer. A silent peer is dropped after both. */
const PING_MS = 5000;

/**
 * Accepts sockets within the limits, and returns a function that opens a namespace for them. On
 * PostgreSQL, broadcasts reach the other servers' sockets too.
 */
export async function addSocketServer(
  app: FastifyInstance,
  database: DatabaseLocation,
  options: LimiterOptions,
): Promise<(namespace: string) => SocketServer> {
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

  const namespaces = new Set([io.sockets]);

  app.addHook('preClose', async () => {
    limiter.close();
    io.engine.close();
    for (const { adapter } of namespaces) await adapter.close();
    await relay?.close();
  });

  return (name) => {
    const namespace = io.of(name);
    namespaces.add(namespace);
    return {
      io: namespace,
      onConnection(listener) {
        namespace.on('connection', (socket) => {
          const { request } = socket;
          // A connection that has already closed has no address.
          if (request.socket.remoteAddress) listener(socket, options.addressOf(request));
        });
      },
    };
  };
}

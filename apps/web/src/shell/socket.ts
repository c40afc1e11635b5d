import { SOCKET_OPTIONS } from '@sprout-arcade/protocol';
import { io, type Socket } from 'socket.io-client';

/** How long to wait for a connection, or for a reply. */
export const REPLY_MS = 8000;

/** A socket that keeps trying to connect. `address` is a namespace on this page's server, or a URL. */
export function openSocket(address = '/'): Socket {
  const socket = io(address, {
    ...SOCKET_OPTIONS,
    forceNew: true,
    timeout: REPLY_MS,
    ackTimeout: REPLY_MS,
    reconnectionDelay: 50,
    reconnectionDelayMax: 3000,
  });
  // Socket.IO leaves an attempt open when it times out, and browsers queue every later one behind it.
  return socket.on('connect_error', () => socket.io.engine.transport.close());
}

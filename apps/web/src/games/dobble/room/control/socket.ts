import { SOCKET_OPTIONS } from '@sprout-arcade/protocol';
import type { RoomClientEvents, RoomServerEvents } from '@sprout-arcade/protocol/rooms';
import { io, type Socket } from 'socket.io-client';
import type { Transport } from './transport.js';

/** How long to wait for a connection, or for a reply. */
const REPLY_MS = 8000;

/** A connection to the rooms of the server that this page came from. */
export const socketTransport: Transport = ({ onUp, onDown, onView, onUnseated }) => {
  const socket: Socket<RoomServerEvents, RoomClientEvents> = io({
    ...SOCKET_OPTIONS,
    forceNew: true,
    timeout: REPLY_MS,
    ackTimeout: REPLY_MS,
    reconnectionDelay: 50,
    reconnectionDelayMax: 3000,
  });
  socket.on('connect', onUp).on('disconnect', onDown).on('connect_error', onDown);
  // Socket.IO leaves an attempt open when it times out, and browsers queue every later one behind it.
  socket.on('connect_error', () => socket.io.engine.transport.close());
  socket.on('view', onView).on('unseated', onUnseated);
  return {
    // Socket.IO would keep a request for the next connection, which has joined no room.
    send: (message) =>
      socket.connected
        ? socket.emitWithAck('request', message)
        : Promise.reject(new Error('not connected')),
    close: () => void socket.off().close(),
  };
};

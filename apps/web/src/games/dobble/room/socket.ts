import type { Transport } from '@sprout-arcade/play/dobble/room';
import { io } from 'socket.io-client';

const REPLY_MS = 8000;

/** A line to the rooms of the server that this page came from. */
export const socketTransport: Transport = ({ onUp, onDown, onView, onUnseated }) => {
  const socket = io({
    path: '/api/v1/rooms',
    transports: ['websocket'],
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
    // Socket.IO would keep a request for the next connection, which sits in no room.
    ask: (request) =>
      socket.connected
        ? socket.emitWithAck('request', request)
        : Promise.reject(new Error('not connected')),
    close: () => void socket.off().close(),
  };
};

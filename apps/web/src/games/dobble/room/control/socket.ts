import type { RoomClientEvents, RoomServerEvents } from '@sprout-arcade/protocol/rooms';
import type { Socket } from 'socket.io-client';
import { openSocket } from '../../../../shell/socket.js';
import type { Transport } from './transport.js';

/** A connection to the rooms of the server that this page came from. */
export const socketTransport: Transport = ({ onUp, onDown, onView, onUnseated }) => {
  const socket: Socket<RoomServerEvents, RoomClientEvents> = openSocket();
  socket.on('connect', onUp).on('disconnect', onDown).on('connect_error', onDown);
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

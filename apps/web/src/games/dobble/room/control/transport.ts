import type { RoomMessage } from '@sprout-arcade/protocol/rooms';

/** What a transport tells its controller. */
export interface TransportEvents {
  /** A new connection is open. It has joined no room yet. */
  readonly onUp: () => void;
  /** The connection was lost, or could not be made. */
  readonly onDown: () => void;
  readonly onView: (data: unknown) => void;
  /** The server has put this connection out of its room. */
  readonly onUnseated: () => void;
}

/** A connection to a room server, which keeps trying to connect until it is closed. */
export interface RoomConnection {
  /** Sends a message and gives the reply. It rejects if none comes, and never queues the message. */
  readonly send: (message: RoomMessage) => Promise<unknown>;
  readonly close: () => void;
}

/** Opens a connection. */
export type Transport = (events: TransportEvents) => RoomConnection;

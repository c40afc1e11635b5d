/** What a transport tells its controller. */
export interface TransportEvents {
  /** A new connection is open. It sits in no room yet. */
  readonly onUp: () => void;
  /** The connection was lost, or could not be made. */
  readonly onDown: () => void;
  readonly onView: (data: unknown) => void;
  /** The server has put this connection out of its room. */
  readonly onUnseated: () => void;
}

/** A line to a room server, which keeps trying to connect until it is closed. */
export interface Line {
  /** The server's reply. It rejects if none comes, and nothing is ever sent later instead. */
  readonly ask: (request: object) => Promise<unknown>;
  readonly close: () => void;
}

/** Opens a line. */
export type Transport = (events: TransportEvents) => Line;

/** What a Socket.IO server and its clients must both be given to reach each other. */
export const SOCKET_OPTIONS: { readonly path: string; readonly transports: ['websocket'] } = {
  path: '/api/v1/rooms',
  // Polling makes many requests, which would all have to reach the same server.
  transports: ['websocket'],
};

/** The one event that a client emits. The server answers through its acknowledgement. */
export interface ClientEvents<Request, Reply> {
  readonly request: (request: Request, acknowledge: (reply: Reply) => void) => void;
}

/** The events that a server emits to the members of a group, such as a room. */
export interface ServerEvents<View> {
  /** All that the member can see. It replaces any view of a lower revision. */
  readonly view: (view: View) => void;
  /** This connection no longer belongs to a member. A request to rejoin is told why. */
  readonly unseated: () => void;
}

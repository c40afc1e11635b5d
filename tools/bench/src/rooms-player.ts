import { EventEmitter, once } from 'node:events';
import {
  ROOM_VERSION,
  type RoomReply,
  type RoomRequest,
  type RoomView,
  type Ticket,
} from '@sprout-arcade/dobble-core/room';
import { io, type Socket } from 'socket.io-client';

/** A run that waits this long for anything has failed. */
export const PATIENCE_MS = 60_000;

/** A connection of its own to a server's rooms. */
export function dial(url: string): Socket {
  const options = { forceNew: true, reconnection: false, ackTimeout: PATIENCE_MS };
  return io(url, { ...options, path: '/api/v1/rooms', transports: ['websocket'] });
}

/** A real client. If its server dies it takes its ticket to `spareUrl`, as a load balancer would. */
export class Player {
  view: RoomView | undefined;
  /** How often it has had to go back to its seat. */
  returns = 0;
  readonly #changes = new EventEmitter();
  readonly #onView: (view: RoomView) => void;
  #socket: Socket;
  #ticket: Ticket | undefined;

  constructor(url: string, spareUrl: string, onView: (view: RoomView) => void) {
    this.#onView = onView;
    this.#socket = this.#connect(url).once('disconnect', (reason) => {
      if (reason === 'io client disconnect' || !this.#ticket) return;
      this.returns++;
      this.#socket = this.#connect(spareUrl);
      void this.ask({ type: 'rejoin', ...this.#ticket });
    });
  }

  /** The reply, or null if the connection was lost first. */
  async ask(request: RoomRequest): Promise<RoomReply | null> {
    const reply = (await this.#socket
      .emitWithAck('request', { version: ROOM_VERSION, ...request })
      .catch(() => null)) as RoomReply | null;
    this.#ticket ??= reply?.ticket;
    return reply;
  }

  /** The latest view, once it passes a check. */
  async sees(check: (view: RoomView) => boolean): Promise<RoomView> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!this.view || !check(this.view)) await once(this.#changes, 'view', { signal });
    return this.view;
  }

  close(): void {
    this.#socket.close();
  }

  #connect(url: string): Socket {
    return dial(url).on('view', (view: RoomView) => {
      this.#onView(view);
      if (view.revision <= (this.view?.revision ?? -1)) return;
      this.view = view;
      this.#changes.emit('view');
    });
  }
}

import { EventEmitter, once } from 'node:events';
import {
  ROOM_VERSION,
  type RoomReply,
  type RoomRequest,
  type RoomView,
  type Ticket,
} from '@sprout-arcade/dobble-core/room';
import { io, type Socket } from 'socket.io-client';

/** A run that lasts this long has failed. */
const PATIENCE_MS = 180_000;
const MOST_ATTEMPTS = 3;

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
  readonly #patience = AbortSignal.timeout(PATIENCE_MS);
  readonly #onView: (view: RoomView) => void;
  readonly #spareUrl: string;
  #socket: Socket;
  #ticket: Ticket | undefined;

  constructor(url: string, spareUrl: string, onView: (view: RoomView) => void) {
    this.#onView = onView;
    this.#spareUrl = spareUrl;
    this.#socket = this.#connect(url);
  }

  /** The reply. If the connection is lost first, it asks again, right behind its rejoin. */
  async ask(request: RoomRequest): Promise<RoomReply> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const reply = await this.#send(request);
      this.#ticket ??= reply?.ticket;
      if (reply) return reply;
    }
    throw new Error(`a ${request.type} was never answered`);
  }

  /** The latest view, once it passes a check. */
  async sees(check: (view: RoomView) => boolean): Promise<RoomView> {
    const signal = this.#patience;
    while (!this.view || !check(this.view)) await once(this.#changes, 'view', { signal });
    return this.view;
  }

  close(): void {
    this.#socket.close();
  }

  #send(request: RoomRequest): Promise<RoomReply | null> {
    const reply = this.#socket.emitWithAck('request', { version: ROOM_VERSION, ...request });
    return (reply as Promise<RoomReply>).catch(() => null);
  }

  #connect(url: string): Socket {
    return dial(url)
      .on('view', (view: RoomView) => {
        this.#onView(view);
        if (view.revision <= (this.view?.revision ?? -1)) return;
        this.view = view;
        this.#changes.emit('view');
      })
      .on('disconnect', (reason) => {
        if (reason === 'io client disconnect' || !this.#ticket) return;
        this.returns++;
        this.#socket = this.#connect(this.#spareUrl);
        void this.#send({ type: 'rejoin', ...this.#ticket });
      });
  }
}

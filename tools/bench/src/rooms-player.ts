import { EventEmitter, once } from 'node:events';
import type { RoomReply, RoomRequest, RoomView, Ticket } from '@sprout-arcade/dobble-core/room';
import { SOCKET_OPTIONS } from '@sprout-arcade/protocol';
import {
  roomMessage,
  type RoomClientEvents,
  type RoomServerEvents,
} from '@sprout-arcade/protocol/rooms';
import { io, type Socket } from 'socket.io-client';

/** A run that lasts this long has failed. */
const TIMEOUT_MS = 180_000;
const MAX_ATTEMPTS = 3;

/** A connection of its own to a server's rooms. */
export function openSocket(url: string): Socket {
  const options = { forceNew: true, reconnection: false, ackTimeout: TIMEOUT_MS };
  return io(url, { ...options, ...SOCKET_OPTIONS });
}

/** A real client. If its server dies it takes its ticket to `spareUrl`, as a load balancer would. */
export class Player {
  view: RoomView | undefined;
  /** How often it has lost its connection and rejoined. */
  rejoins = 0;
  readonly #changes = new EventEmitter();
  readonly #timeout = AbortSignal.timeout(TIMEOUT_MS);
  readonly #onView: (view: RoomView) => void;
  readonly #spareUrl: string;
  #socket: Socket<RoomServerEvents, RoomClientEvents>;
  #ticket: Ticket | undefined;

  constructor(url: string, spareUrl: string, onView: (view: RoomView) => void) {
    this.#onView = onView;
    this.#spareUrl = spareUrl;
    this.#socket = this.#connect(url);
  }

  /** The reply. If the connection is lost first, it asks again, right behind its rejoin. */
  async ask(request: RoomRequest): Promise<RoomReply> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const reply = await this.#send(request);
      this.#ticket ??= reply?.ticket;
      if (reply) return reply;
    }
    throw new Error(`a ${request.type} was never answered`);
  }

  /** The latest view, once it passes a check. */
  async sees(check: (view: RoomView) => boolean): Promise<RoomView> {
    const signal = this.#timeout;
    while (!this.view || !check(this.view)) await once(this.#changes, 'view', { signal });
    return this.view;
  }

  close(): void {
    this.#socket.close();
  }

  #send(request: RoomRequest): Promise<RoomReply | null> {
    return this.#socket.emitWithAck('request', roomMessage(request)).catch(() => null);
  }

  #connect(url: string): Socket {
    return openSocket(url)
      .on('view', (view: RoomView) => {
        this.#onView(view);
        if (view.revision <= (this.view?.revision ?? -1)) return;
        this.view = view;
        this.#changes.emit('view');
      })
      .on('disconnect', (reason) => {
        if (reason === 'io client disconnect' || !this.#ticket) return;
        this.rejoins++;
        this.#socket = this.#connect(this.#spareUrl);
        void this.#send({ type: 'rejoin', ...this.#ticket });
      });
  }
}

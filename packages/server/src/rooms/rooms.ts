import { readRoomRequest, type RoomReply } from '@sprout-arcade/dobble-core/room';
import type { FastifyInstance } from 'fastify';
import { Server, type Socket } from 'socket.io';
import type { DatabaseLocation } from '../database/open.js';
import type { Queries } from '../database/tables.js';
import { LIMITS } from '../limits.js';
import { createAllowance, sweepAllowances } from './allowance.js';
import { createDoor } from './door.js';
import { createGate, createMeter } from './gate.js';
import { createHall, type Hall } from './hall.js';
import { RoomStore } from './room-store.js';

/** How many rooms may be open, and the clock that their deadlines are on. */
export interface RoomOptions {
  readonly maxRooms?: number;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
}

interface Options {
  readonly database: DatabaseLocation;
  readonly rooms?: RoomOptions;
  readonly rateLimit?: number;
  readonly trustedProxies?: string[];
}

interface Desk {
  readonly hall: Hall;
  readonly now: () => number;
  readonly report: (error: unknown) => void;
}

/** Each side gives up on a connection that has been silent for twice this. */
const PING_MS = 5000;

/** Answers one socket's requests, within its limits. */
function serve(socket: Socket, address: string, { hall, now, report }: Desk): void {
  const countMessage = createMeter(1000, now);

  async function answer(data: unknown): Promise<RoomReply> {
    const request = readRoomRequest(data);
    if ('refusal' in request) return request;
    return hall.answer(socket, address, request).catch((error: unknown) => {
      report(error);
      return { refusal: 'unavailable' };
    });
  }

  // Every event counts towards the limit, whatever its name.
  socket.onAny((event: unknown, data: unknown, acknowledge: unknown) => {
    const count = countMessage();
    if (count > 2 * LIMITS.messagesASecond) socket.conn.close();
    if (typeof acknowledge !== 'function') return;
    const reply = acknowledge as (reply: RoomReply) => void;
    if (count > LIMITS.messagesASecond) reply({ refusal: 'too-fast' });
    else if (event === 'request') void answer(data).then(reply);
    else reply({ refusal: 'invalid' });
  });
  socket.on('disconnect', () => hall.release(socket));
}

/** Serves One Match's rooms over Socket.IO. docs/rooms.md describes the messages. */
export async function addRooms(app: FastifyInstance, db: Queries, options: Options): Promise<void> {
  const { database, rateLimit = LIMITS.requestsAMinute, trustedProxies = [] } = options;
  const { maxRooms = LIMITS.openRooms, now = Date.now } = options.rooms ?? {};
  const report = (error: unknown): void => app.log.warn({ err: error }, 'room not served');

  const gate = createGate(rateLimit, trustedProxies, now);
  const relay =
    'url' in database ? (await import('./relay.js')).createRelay(database.url, app.log) : null;
  const io = new Server(app.server, {
    path: '/api/v1/rooms',
    serveClient: false,
    // Polling is many requests, which would all have to reach the same server.
    transports: ['websocket'],
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: PING_MS,
    pingTimeout: PING_MS,
    allowRequest: (request, decide) => decide(null, gate.admits(request)),
    ...(relay && { adapter: relay.adapter }),
  });

  const store = new RoomStore(db, now);
  const door = createDoor({
    store,
    now,
    maxRooms,
    newRooms: createAllowance(db, now, {
      name: 'rooms',
      most: rateLimit > 0 ? LIMITS.roomsAnHour : Infinity,
      periodMs: 60 * 60_000,
    }),
    wrongCodes: createAllowance(db, now, {
      name: 'codes',
      most: LIMITS.wrongCodesAMinute,
      periodMs: 60_000,
    }),
  });
  const desk = { hall: createHall({ io, store, door, now, report }), now, report };
  io.on('connection', (socket) => {
    if (socket.request.socket.remoteAddress) serve(socket, gate.addressOf(socket.request), desk);
  });

  const sweeper = setInterval(() => {
    Promise.all([store.sweep(), sweepAllowances(db, now())]).catch(report);
  }, LIMITS.sweepEveryMs);

  app.addHook('preClose', async () => {
    clearInterval(sweeper);
    gate.close();
    io.engine.close();
    await io.sockets.adapter.close();
    await relay?.close();
  });
}

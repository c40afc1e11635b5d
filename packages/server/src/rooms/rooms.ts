import type { RoomReply } from '@sprout-arcade/dobble-core/room';
import { readRoomRequest } from '@sprout-arcade/protocol/rooms';
import type { FastifyInstance } from 'fastify';
import { MINUTE_MS, type Clock } from '../clock.js';
import { createQuota, sweepQuotas } from '../database/quota.js';
import type { Queries } from '../database/tables.js';
import { LIMITS } from '../limits.js';
import { answerRequests } from '../sockets/requests.js';
import type { SocketServer } from '../sockets/socket-server.js';
import { createJoinHandler } from './join-handler.js';
import { createRoomService } from './room-service.js';
import { RoomStore } from './room-store.js';

/** How many rooms may be open, and the clock that their deadlines are on. */
export interface RoomOptions extends Partial<Clock> {
  readonly maxRooms?: number;
}

interface RoomsSetup {
  readonly db: Queries;
  readonly sockets: SocketServer;
  readonly clock: Clock;
  readonly maxRooms?: number;
  /** 0 lifts the limit on an address's new rooms. */
  readonly rateLimit: number;
}

/** Serves One Match's rooms on the server's sockets. */
export function addRooms(app: FastifyInstance, setup: RoomsSetup): void {
  const { db, sockets, clock, maxRooms = LIMITS.openRooms, rateLimit } = setup;
  const { now } = clock;
  const report = (error: unknown): void => app.log.warn({ err: error }, 'room not served');

  const store = new RoomStore(db, now);
  const handleJoin = createJoinHandler({
    store,
    now,
    maxRooms,
    newRooms: createQuota(db, now, {
      name: 'rooms',
      max: rateLimit > 0 ? LIMITS.roomsAnHour : Infinity,
      periodMs: 60 * MINUTE_MS,
    }),
    wrongCodes: createQuota(db, now, {
      name: 'codes',
      max: LIMITS.wrongCodesAMinute,
      periodMs: MINUTE_MS,
    }),
  });
  const service = createRoomService({ io: sockets.io, clock, store, handleJoin, report });

  sockets.onConnection((socket, address) => {
    async function handle(data: unknown): Promise<RoomReply> {
      const request = readRoomRequest(data);
      return 'refusal' in request ? request : service.answer(socket, address, request);
    }
    answerRequests(socket, handle, { now, report });
    socket.on('disconnect', () => service.disconnect(socket));
  });

  const sweeper = setInterval(() => {
    Promise.all([store.sweep(), sweepQuotas(db, now())]).catch(report);
  }, LIMITS.sweepEveryMs);
  app.addHook('onClose', () => clearInterval(sweeper));
}

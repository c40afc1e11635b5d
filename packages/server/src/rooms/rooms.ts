import { ROOM_CODE_COUNT, type RoomReply } from '@sprout-arcade/dobble-core/room';
import { readRoomRequest } from '@sprout-arcade/protocol/rooms';
import type { FastifyInstance } from 'fastify';
import { HOUR_MS, type Clock } from '../clock.js';
import { createQuota, sweepQuotas } from '../database/quota.js';
import type { Queries } from '../database/tables.js';
import { createCodeGuard } from '../groups/code-guard.js';
import { LIMITS, type HostLimits } from '../limits.js';
import { answerRequests } from '../sockets/requests.js';
import type { SocketServer } from '../sockets/socket-server.js';
import type { DeckRouteOptions } from './deck-routes.js';
import { createDeckService } from './deck-service.js';
import { DeckStore } from './deck-store.js';
import { createJoinHandler } from './join-handler.js';
import { createRoomService } from './room-service.js';
import { RoomStore } from './room-store.js';

interface RoomsSetup {
  readonly db: Queries;
  readonly sockets: SocketServer;
  readonly clock: Clock;
  readonly limits: HostLimits;
  readonly allowsPictures: boolean;
}

/** Serves One Match's rooms on the server's sockets, and gives what their HTTP routes need. */
export function addRooms(app: FastifyInstance, setup: RoomsSetup): DeckRouteOptions {
  const { db, sockets, clock, limits, allowsPictures } = setup;
  const { now } = clock;
  const { hoursToGuess } = limits;
  const report = (error: unknown): void => app.log.warn({ err: error }, 'room not served');

  const store = new RoomStore(db, now);
  const decks = new DeckStore(db, now);
  const handleJoin = createJoinHandler({
    store,
    now,
    limits,
    newRooms: createQuota(db, now, { name: 'rooms', capacityMs: HOUR_MS }),
    tryCode: createCodeGuard({ db, now, store, codeCount: ROOM_CODE_COUNT, hoursToGuess }),
  });
  const service = createRoomService({ io: sockets.io, clock, store, decks, handleJoin, report });

  sockets.onConnection((socket, address) => {
    async function handle(data: unknown): Promise<RoomReply> {
      const request = readRoomRequest(data);
      return 'refusal' in request ? request : service.answer(socket, address, request);
    }
    answerRequests(socket, handle, { limits, now, report });
    socket.on('disconnect', () => service.disconnect(socket));
  });

  const sweeper = setInterval(() => {
    Promise.all([store.sweep(), decks.sweep(), sweepQuotas(db, now())]).catch(report);
  }, LIMITS.sweepEveryMs);
  app.addHook('onClose', () => clearInterval(sweeper));

  const { configure } = service;
  return {
    service: createDeckService({ rooms: store, decks, configure, limits, allowsPictures }),
    allowsPictures,
    deckMb: limits.deckMb,
  };
}

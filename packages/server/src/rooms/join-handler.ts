import { randomInt } from 'node:crypto';
import {
  createRoom,
  joinRoom,
  makeRoomCode,
  rejoinRoom,
  type Entrance,
  type Refused,
  type Room,
} from '@sprout-arcade/dobble-core/room';
import { HOUR_MS } from '../clock.js';
import type { Quota } from '../database/quota.js';
import type { CodeGuard } from '../groups/code-guard.js';
import type { Changed, Stored } from '../groups/revisioned-store.js';
import { hashToken, newToken } from '../groups/tokens.js';
import { createKeyedQueue } from '../keyed-queue.js';
import type { HostLimits } from '../limits.js';
import type { RoomStore } from './room-store.js';

/** A stored room, and the member who has just come into it. */
type Joined = Changed<Room, { readonly id: number; readonly token: string }>;

/** Lets someone at an address into a room, or says why not. */
export type JoinHandler = (request: Entrance, address: string) => Promise<Joined | Refused>;

interface JoinHandlerOptions {
  readonly store: RoomStore;
  readonly now: () => number;
  readonly limits: HostLimits;
  readonly newRooms: Quota;
  readonly tryCode: CodeGuard<Stored<Room> | Refused>;
}

type RequestOf<Type> = Extract<Entrance, { type: Type }>;

/** Handles the three requests that lead into a room: create, join and rejoin. */
export function createJoinHandler({
  store,
  now,
  limits,
  newRooms,
  tryCode,
}: JoinHandlerOptions): JoinHandler {
  // A quota is checked and spent in one queued task, or a burst of requests would all pass the check.
  const enqueue = createKeyedQueue();

  async function create(request: RequestOf<'create'>, address: string): Promise<Joined | Refused> {
    if (await newRooms.isSpent(address)) return { refusal: 'too-many-rooms' };
    if ((await store.count()) >= limits.openRooms) return { refusal: 'server-full' };
    const token = newToken();
    const host = { nickname: request.nickname, role: 'player', key: hashToken(token) } as const;
    for (;;) {
      const code = makeRoomCode((count) => randomInt(count));
      const joined = joinRoom(createRoom(code, request.settings, now()), host, now());
      if ('refusal' in joined) return joined;
      if (await store.add(joined.room)) {
        await newRooms.spend(address, HOUR_MS / limits.roomsAnHour);
        return { state: joined.room, id: joined.id, revision: 0, isChanged: true, token };
      }
    }
  }

  async function join(request: RequestOf<'join'>, address: string): Promise<Joined | Refused> {
    const { code, nickname, role } = request;
    const found = await tryCode(code, address);
    if ('refusal' in found) return found;
    const token = newToken();
    const newcomer = { nickname, role, key: hashToken(token) };
    const joined = await store.apply(code, (room) => joinRoom(room, newcomer, now()));
    return 'refusal' in joined ? joined : { ...joined, token };
  }

  /** A wrong token is answered as a wrong code is. That reveals nothing, so it needs no quota. */
  async function rejoin({ code, token }: RequestOf<'rejoin'>): Promise<Joined | Refused> {
    const rejoined = await store.apply(code, (room) => rejoinRoom(room, hashToken(token), now()));
    if (!('refusal' in rejoined)) return { ...rejoined, token };
    return rejoined.refusal === 'no-room' ? { refusal: 'no-seat' } : rejoined;
  }

  return (request, address) => {
    switch (request.type) {
      case 'create':
        return enqueue('create', () => create(request, address));
      case 'join':
        return join(request, address);
      case 'rejoin':
        return rejoin(request);
    }
  };
}

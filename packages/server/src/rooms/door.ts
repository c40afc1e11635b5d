import { createHash, randomBytes, randomInt } from 'node:crypto';
import {
  createRoom,
  joinRoom,
  makeRoomCode,
  rejoinRoom,
  type Entrance,
  type Refused,
} from '@sprout-arcade/dobble-core/room';
import type { Allowance } from './allowance.js';
import type { Changed, RoomStore, Stored } from './room-store.js';
import { createTurns } from './turns.js';

/** A stored room, and the member who has just come into it. */
type Entered = Changed<{ readonly id: number; readonly token: string }>;

/** Lets someone at an address into a room, or says why not. */
export type Door = (entrance: Entrance, address: string) => Promise<Entered | Refused>;

interface DoorParts {
  readonly store: RoomStore;
  readonly now: () => number;
  readonly maxRooms: number;
  readonly newRooms: Allowance;
  readonly wrongCodes: Allowance;
}

type Way<Type> = Extract<Entrance, { type: Type }>;

const newToken = (): string => randomBytes(24).toString('base64url');

/** Only this is stored, so not even a copy of the database lets its reader take a seat. */
const keyOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** The only way to a room's code, or into a room. */
export function createDoor({ store, now, maxRooms, newRooms, wrongCodes }: DoorParts): Door {
  // A check and the spending that follows it take one turn, or a burst would slip between them.
  const inTurn = createTurns();

  async function create(request: Way<'create'>, address: string): Promise<Entered | Refused> {
    if (await newRooms.isSpent(address)) return { refusal: 'too-many-rooms' };
    if ((await store.count()) >= maxRooms) return { refusal: 'server-full' };
    const token = newToken();
    const host = { nickname: request.nickname, role: 'player', key: keyOf(token) } as const;
    for (;;) {
      const code = makeRoomCode((count) => randomInt(count));
      const joined = joinRoom(createRoom(code, request.settings, now()), host, now());
      if ('refusal' in joined) return joined;
      if (await store.add(joined.room)) {
        await newRooms.spend(address);
        return { ...joined, revision: 0, isChanged: true, token };
      }
    }
  }

  /** Once an address's guesses are spent, a right code and a wrong one get the same answer. */
  async function tryCode(code: string, address: string): Promise<Stored | Refused> {
    if (await wrongCodes.isSpent(address)) return { refusal: 'too-many-guesses' };
    const found = await store.read(code);
    if ('refusal' in found) await wrongCodes.spend(address);
    return found;
  }

  async function join(request: Way<'join'>, address: string): Promise<Entered | Refused> {
    const { code, nickname, role } = request;
    const found = await inTurn(address, () => tryCode(code, address));
    if ('refusal' in found) return found;
    const token = newToken();
    const newcomer = { nickname, role, key: keyOf(token) };
    const joined = await store.change(code, (room) => joinRoom(room, newcomer, now()));
    return 'refusal' in joined ? joined : { ...joined, token };
  }

  /** A wrong token is answered as a wrong code is. That gives nothing away, so it is not rationed. */
  async function rejoin({ code, token }: Way<'rejoin'>): Promise<Entered | Refused> {
    const back = await store.change(code, (room) => rejoinRoom(room, keyOf(token), now()));
    if (!('refusal' in back)) return { ...back, token };
    return back.refusal === 'no-room' ? { refusal: 'no-seat' } : back;
  }

  return (entrance, address) => {
    switch (entrance.type) {
      case 'create':
        return inTurn('create', () => create(entrance, address));
      case 'join':
        return join(entrance, address);
      case 'rejoin':
        return rejoin(entrance);
    }
  };
}

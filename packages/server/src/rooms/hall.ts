import { randomBytes } from 'node:crypto';
import {
  applyCommand,
  attendRoom,
  ROOM_LIMITS,
  viewRoom,
  type Command,
  type Entrance,
  type Room,
  type RoomReply,
  type RoomRequest,
} from '@sprout-arcade/dobble-core/room';
import type { Server, Socket } from 'socket.io';
import type { Door } from './door.js';
import type { Changed, RoomStore, Stored } from './room-store.js';

/** The sockets of one server, and the rooms that they sit in. */
export interface Hall {
  readonly answer: (socket: Socket, address: string, request: RoomRequest) => Promise<RoomReply>;
  /** Forgets a socket. Its member keeps their place. */
  readonly release: (socket: Socket) => void;
}

interface HallParts {
  readonly io: Server;
  readonly store: RoomStore;
  readonly door: Door;
  readonly now: () => number;
  readonly report: (error: unknown) => void;
}

/** One room's sockets on this server, each with its member's id. Losing this loses nothing. */
interface Gathering {
  readonly code: string;
  readonly ids: Map<Socket, number>;
  timer?: NodeJS.Timeout;
  /** The latest revision that this server has itself sent to them all. */
  announced?: number;
}

const newSeed = (): bigint => randomBytes(8).readBigUInt64BE();

/** Uneven, or rooms that came together, as after a restart, would keep calling in one burst. */
const rollCallDelayMs = (): number => ROOM_LIMITS.attendEveryMs * (0.5 + Math.random());

/** Passes requests to the rules, and the rooms that come of them to every member. */
export function createHall({ io, store, door, now, report }: HallParts): Hall {
  const byCode = new Map<string, Gathering>();
  const bySocket = new Map<Socket, Gathering>();
  /** A command may be sent right behind the request for the seat that it needs. */
  const entrances = new WeakMap<Socket, Promise<unknown>>();

  function release(socket: Socket): void {
    const gathering = bySocket.get(socket);
    if (!gathering) return;
    bySocket.delete(socket);
    gathering.ids.delete(socket);
    void socket.leave(gathering.code);
    if (gathering.ids.size > 0) return;
    clearTimeout(gathering.timer);
    byCode.delete(gathering.code);
  }

  function unseat(socket: Socket): void {
    release(socket);
    socket.emit('unseated');
  }

  function seat(socket: Socket, code: string, id: number): void {
    release(socket);
    const gathering = byCode.get(code) ?? { code, ids: new Map<Socket, number>() };
    byCode.set(code, gathering);
    bySocket.set(socket, gathering);
    gathering.ids.set(socket, id);
    void socket.join(code);
    if (!gathering.timer) attendIn(gathering, rollCallDelayMs());
  }

  function attendIn(gathering: Gathering, delayMs: number): void {
    clearTimeout(gathering.timer);
    if (gathering.ids.size === 0) return;
    gathering.timer = setTimeout(() => void attend(gathering).catch(report), delayMs);
  }

  /** Brings the roll call to the end of a countdown, so that the cards turn over on time. */
  function awaitCountdown({ code, game }: Room): void {
    const gathering = byCode.get(code);
    if (gathering && game?.startsAt) attendIn(gathering, Math.max(game.startsAt - now(), 1));
  }

  /** Vouches for this server's members, and applies the room's deadlines. */
  function callRoll(room: Room, { ids }: Gathering): Room {
    return attendRoom(room, [...ids.values()], now());
  }

  /**
   * The roll call of a room where nothing has happened. Its broadcast makes up for any that was
   * lost, as when a server dies between storing a claim and announcing it.
   */
  async function attend(gathering: Gathering): Promise<void> {
    attendIn(gathering, rollCallDelayMs());
    const stored = await store.change(gathering.code, (room) => ({
      room: callRoll(room, gathering),
    }));
    if ('refusal' in stored) [...gathering.ids.keys()].forEach(unseat);
    else announce(stored);
  }

  function announce({ room, revision }: Stored): void {
    const gathering = byCode.get(room.code);
    for (const [socket, id] of gathering?.ids ?? []) {
      // An id that the room has not yet given out belongs to a later revision than this.
      if (id < room.nextId && !room.members.some((member) => member.id === id)) unseat(socket);
    }
    const view = viewRoom(room, revision, now());
    // Left to the adapter, this server's own sockets would wait until the database had the message.
    const here = [...(gathering?.ids.keys() ?? [])].map(({ id }) => id);
    io.local.to(room.code).emit('view', view);
    io.to(room.code).except(here).emit('view', view);
    if (gathering) gathering.announced = revision;
    awaitCountdown(room);
  }

  /** Whoever comes back, or claims too late, changes nothing but may have missed an update. */
  function inform(socket: Socket, outcome: Changed): void {
    if (outcome.isChanged) {
      announce(outcome);
      return;
    }
    socket.emit('view', viewRoom(outcome.room, outcome.revision, now()));
    awaitCountdown(outcome.room);
  }

  async function enter(socket: Socket, address: string, entrance: Entrance): Promise<RoomReply> {
    const entered = await door(entrance, address);
    if ('refusal' in entered) return entered;
    const { room, id, token } = entered;
    if (socket.connected) seat(socket, room.code, id);
    inform(socket, entered);
    return { ticket: { code: room.code, id, token } };
  }

  async function obey(socket: Socket, command: Command): Promise<RoomReply> {
    if (!bySocket.has(socket)) await entrances.get(socket)?.catch(() => undefined);
    const gathering = bySocket.get(socket);
    const id = gathering?.ids.get(socket);
    if (!gathering || id === undefined) return { refusal: 'no-seat' };
    const outcome = await store.change(gathering.code, (room) => {
      const made = applyCommand(room, command, { id, now: now(), newSeed });
      // The roll is called in the same write, so a busy room needs no other.
      return 'refusal' in made || made.room === room
        ? made
        : { ...made, room: callRoll(made.room, gathering) };
    });
    if ('refusal' in outcome) return outcome;
    if (outcome.isChanged) attendIn(gathering, rollCallDelayMs());
    if (outcome.revision !== gathering.announced) inform(socket, outcome);
    return { verdict: outcome.verdict };
  }

  function answer(socket: Socket, address: string, request: RoomRequest): Promise<RoomReply> {
    if (request.type === 'create' || request.type === 'join' || request.type === 'rejoin') {
      const entered = enter(socket, address, request);
      entrances.set(socket, entered);
      return entered;
    }
    return obey(socket, request).catch((error: unknown) => {
      // The database did not hear of the leaving, so the roll call must not go on vouching for them.
      if (request.type === 'leave') release(socket);
      throw error;
    });
  }

  return { release, answer };
}

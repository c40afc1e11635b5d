import { randomBytes } from 'node:crypto';
import {
  applyCommand,
  attendRoom,
  ROOM_LIMITS,
  viewRoom,
  type Command,
  type Entrance,
  type Refused,
  type Room,
  type RoomReply,
  type RoomRequest,
  type RoomSettings,
  type RoomView,
} from '@sprout-arcade/dobble-core/room';
import type { Changed, Stored } from '../groups/revisioned-store.js';
import {
  SocketRegistry,
  type Membership,
  type MemberSocket,
  type RegistryOptions,
} from '../groups/socket-registry.js';
import type { DeckStore } from './deck-store.js';
import type { JoinHandler } from './join-handler.js';
import type { RoomStore } from './room-store.js';

type RoomSocket = MemberSocket<RoomView>;

/** Serves the rooms of one server's sockets. */
export interface RoomService {
  /** Carries out a request. It rejects if the database fails. */
  readonly answer: (
    socket: RoomSocket,
    address: string,
    request: RoomRequest,
  ) => Promise<RoomReply>;
  /** Carries out a `configure` that came by another way than a socket. */
  readonly configure: (member: Membership, settings: RoomSettings) => Promise<RoomReply>;
  /** Forgets a socket. Its member keeps their place. */
  readonly disconnect: (socket: RoomSocket) => void;
}

interface RoomServiceOptions extends Pick<RegistryOptions, 'io' | 'clock'> {
  readonly store: RoomStore;
  readonly decks: DeckStore;
  readonly handleJoin: JoinHandler;
  readonly report: (error: unknown) => void;
}

const newSeed = (): bigint => randomBytes(8).readBigUInt64BE();

/** Passes requests to the rules, stores the rooms that result, and sends them to every member. */
export function createRoomService(options: RoomServiceOptions): RoomService {
  const { io, clock, store, decks, handleJoin, report } = options;
  const { now } = clock;
  const sockets = new SocketRegistry<RoomView>({
    io,
    clock,
    heartbeatMs: ROOM_LIMITS.attendEveryMs,
    onHeartbeat: (code) => void heartbeat(code).catch(report),
  });
  /** Each socket's latest request to join. A command that is sent right behind one waits for it. */
  const pendingJoins = new WeakMap<RoomSocket, Promise<unknown>>();

  /** Moves the next heartbeat to the end of a countdown, so that the cards turn over on time. */
  function scheduleCountdownEnd({ code, game }: Room): void {
    if (game?.startsAt) sockets.scheduleHeartbeat(code, Math.max(game.startsAt - now(), 1));
  }

  /** Marks this server's members as connected, and applies the room's deadlines. */
  function withHeartbeat(room: Room): Room {
    return attendRoom(room, sockets.connectedIds(room.code), now());
  }

  /**
   * Keeps a quiet room up to date. Its broadcast makes up for any that was lost, as when a server
   * dies between storing a claim and broadcasting it.
   */
  async function heartbeat(code: string): Promise<void> {
    const stored = await store.change(code, (room) => ({ state: withHeartbeat(room) }));
    if ('refusal' in stored) sockets.evict(code, () => true);
    else broadcast(stored);
  }

  function broadcast({ state: room, revision }: Stored<Room>): void {
    // An id that the room has not yet given out belongs to a member of a later revision than this.
    sockets.evict(
      room.code,
      (id) => id < room.nextId && !room.members.some((one) => one.id === id),
    );
    sockets.broadcast(room.code, viewRoom(room, revision, now()));
    scheduleCountdownEnd(room);
  }

  /**
   * Sends a changed room to everyone, and an unchanged one to the requester alone: someone who
   * rejoins, or claims too late, changes nothing but may have missed a view.
   */
  function sendView(requester: RoomSocket, outcome: Changed<Room>): void {
    if (outcome.isChanged) {
      broadcast(outcome);
      return;
    }
    requester.emit('view', viewRoom(outcome.state, outcome.revision, now()));
    scheduleCountdownEnd(outcome.state);
  }

  async function join(socket: RoomSocket, address: string, request: Entrance): Promise<RoomReply> {
    const joined = await handleJoin(request, address);
    if ('refusal' in joined) return joined;
    const { state, id, token } = joined;
    if (socket.connected) sockets.add(socket, { code: state.code, id });
    sendView(socket, joined);
    return { ticket: { code: state.code, id, token } };
  }

  function apply(
    { code, id }: Membership,
    command: Command,
  ): Promise<Changed<Room, Pick<RoomReply, 'verdict'>> | Refused> {
    return store.apply(code, (room) => {
      const made = applyCommand(room, command, { id, now: now(), newSeed });
      // The heartbeat goes into the same write, so a busy room needs no other.
      return 'refusal' in made || made.room === room
        ? made
        : { ...made, room: withHeartbeat(made.room) };
    });
  }

  async function configure(member: Membership, settings: RoomSettings): Promise<RoomReply> {
    const outcome = await apply(member, { type: 'configure', settings });
    if ('refusal' in outcome) return outcome;
    broadcast(outcome);
    return {};
  }

  async function runCommand(socket: RoomSocket, command: Command): Promise<RoomReply> {
    if (!sockets.membershipOf(socket)) await pendingJoins.get(socket)?.catch(() => undefined);
    const membership = sockets.membershipOf(socket);
    if (!membership) return { refusal: 'no-seat' };
    const { code } = membership;
    const outcome = await apply(membership, command);
    if ('refusal' in outcome) return outcome;
    // A room that closes in any other way loses its deck at the next sweep.
    if (outcome.state.members.length === 0) await decks.keepOnly(code, '').catch(report);
    if (outcome.isChanged) sockets.scheduleHeartbeat(code);
    if (!sockets.hasBroadcast(code, outcome.revision)) sendView(socket, outcome);
    return { verdict: outcome.verdict };
  }

  function answer(socket: RoomSocket, address: string, request: RoomRequest): Promise<RoomReply> {
    if (request.type === 'create' || request.type === 'join' || request.type === 'rejoin') {
      const reply = join(socket, address, request);
      pendingJoins.set(socket, reply);
      return reply;
    }
    return runCommand(socket, request).catch((error: unknown) => {
      // The departure was not stored, so heartbeats must stop marking this member as connected.
      if (request.type === 'leave') sockets.remove(socket);
      throw error;
    });
  }

  return { answer, configure, disconnect: (socket) => sockets.remove(socket) };
}

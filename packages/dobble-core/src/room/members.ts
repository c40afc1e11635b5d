import { leaveTable } from '../ways/play.js';
import { ROOM_LIMITS } from './limits.js';
import { nicknameKey, readNickname } from './names.js';
import type { Refused } from './refusal.js';
import type { Member, Role, Room } from './room.js';

/** A room that now holds a member. */
export interface Admission {
  readonly room: Room;
  readonly id: number;
}

/** Whether a member has been seen lately. */
export function isPresent({ seenAt }: Member, now: number): boolean {
  return now < seenAt + ROOM_LIMITS.awayMs;
}

/** Whether a role has a free place. */
export function hasPlaceFor(members: readonly Member[], role: Role): boolean {
  const most = role === 'player' ? ROOM_LIMITS.players : ROOM_LIMITS.watchers;
  return members.filter((member) => member.role === role).length < most;
}

/** A member's seat in a game that is not over and that they have not left, or −1. */
export function seatOf({ game }: Room, id: number): number {
  if (!game || game.table.isOver) return -1;
  const seat = game.players.findIndex((player) => player.id === id);
  return game.table.seats[seat]?.hasLeft ? -1 : seat;
}

/**
 * Notes that some members are connected. If nobody was, the fault was probably the server's or the
 * network's, so everyone's absence is counted from now.
 */
export function markSeen(room: Room, ids: readonly number[], now: number): Room {
  return {
    ...room,
    resumedAt: room.members.some((member) => isPresent(member, now)) ? room.resumedAt : now,
    members: room.members.map((one) => (ids.includes(one.id) ? { ...one, seenAt: now } : one)),
  };
}

/** Takes a member out of the game, if they are in one. They stay in the room. */
export function forfeit(room: Room, id: number): Room {
  const seat = seatOf(room, id);
  if (!room.game || seat < 0) return room;
  return { ...room, game: { ...room.game, table: leaveTable(room.game.table, seat) } };
}

/** Gives the host's role to whoever came first, preferring those present, and then players. */
export function reassignHost(room: Room, now: number): Room {
  const rank = (member: Member): number =>
    (isPresent(member, now) ? 0 : 2) + (member.role === 'player' ? 0 : 1);
  const [successor] = room.members.toSorted((a, b) => rank(a) - rank(b));
  return successor ? { ...room, hostId: successor.id } : { ...room, expiresAt: now };
}

/** Takes a member out of the room. The room expires when the last one leaves. */
export function removeMember(room: Room, id: number, now: number): Room {
  const rest = { ...forfeit(room, id), members: room.members.filter((one) => one.id !== id) };
  return id === room.hostId ? reassignHost(rest, now) : rest;
}

/** Admits a newcomer. One who wants to play watches instead if the table is full. */
export function joinRoom(
  room: Room,
  newcomer: Pick<Member, 'nickname' | 'role' | 'key'>,
  now: number,
): Admission | Refused {
  const nickname = readNickname(newcomer.nickname);
  const role = hasPlaceFor(room.members, newcomer.role) ? newcomer.role : 'watcher';
  if (nickname === null) return { refusal: 'bad-nickname' };
  if (room.isLocked) return { refusal: 'locked' };
  if (!hasPlaceFor(room.members, role))
    return { refusal: hasPlaceFor(room.members, 'player') ? 'no-place' : 'room-full' };
  if (room.members.some((member) => nicknameKey(member.nickname) === nicknameKey(nickname)))
    return { refusal: 'nickname-taken' };

  const id = room.nextId;
  return {
    id,
    room: {
      ...markSeen(room, [], now),
      members: [...room.members, { id, nickname, role, key: newcomer.key, seenAt: now }],
      nextId: id + 1,
      expiresAt: now + ROOM_LIMITS.idleMs,
    },
  };
}

/**
 * Puts whoever holds a key back in their place. If they were seen so lately that the next
 * `attendRoom` is soon enough, `room` is the one given, and there is nothing to store or announce.
 */
export function rejoinRoom(room: Room, key: string, now: number): Admission | Refused {
  const member = room.members.find((one) => one.key === key);
  if (!member) return { refusal: room.removed.includes(key) ? 'removed' : 'no-seat' };
  const { id, seenAt } = member;
  return { id, room: now < seenAt + ROOM_LIMITS.attendEveryMs ? room : markSeen(room, [id], now) };
}

import { ROOM_LIMITS } from './limits.js';
import { removeMember, forfeit, markSeen, reassignHost, seatOf } from './members.js';
import type { Member, Room } from './room.js';

function endCountdown(room: Room, now: number): Room {
  const { game } = room;
  return game && now >= (game.startsAt ?? Infinity)
    ? { ...room, game: { ...game, startsAt: null } }
    : room;
}

function applyAbsence(room: Room, { id, seenAt }: Member, now: number): Room {
  const absentMs = now - Math.max(seenAt, room.resumedAt);
  if (absentMs >= ROOM_LIMITS.placeKeptMs && seatOf(room, id) < 0)
    return removeMember(room, id, now);

  // A round of prickle lasts until one player holds every card, so two absent players would stall it.
  // In every other way the rest can finish, and an absent player's cards wait for them.
  const isOut = room.game?.table.way === 'prickle' && absentMs >= ROOM_LIMITS.forfeitMs;
  const next = isOut ? forfeit(room, id) : room;
  return id === room.hostId && absentMs >= ROOM_LIMITS.hostGraceMs ? reassignHost(next, now) : next;
}

/**
 * Notes that the members in `ids` are connected, and applies every deadline that has passed. A room
 * holds its own deadlines, so any server can call this, and none has to notice a disconnection.
 */
export function attendRoom(room: Room, ids: readonly number[], now: number): Room {
  const seen = endCountdown(markSeen(room, ids, now), now);
  return seen.members.reduce((next, member) => applyAbsence(next, member, now), seen);
}

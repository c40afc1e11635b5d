import type { Seed } from '@sprout-arcade/random';
import { canDeal, dealTable, judgeClaim, type Verdict } from '../ways/play.js';
import { attendRoom } from './deadlines.js';
import { roomDeal } from './deal.js';
import { ROOM_LIMITS } from './limits.js';
import { removeMember, hasPlaceFor, isPresent, seatOf } from './members.js';
import type { Refused } from './refusal.js';
import type { Role, Room } from './room.js';
import type { RoomSettings } from './settings.js';

/** A claim on two cards of one game. It names no seat, which follows from who sent it. */
interface ClaimCommand {
  readonly type: 'claim';
  readonly game: number;
  readonly base: number;
  readonly target: number;
  readonly symbol: number;
}

type HostCommand =
  | { readonly type: 'configure'; readonly settings: RoomSettings }
  | { readonly type: 'start' }
  | { readonly type: 'lobby' }
  | { readonly type: 'lock'; readonly isLocked: boolean }
  | { readonly type: 'remove'; readonly id: number };

/** What a member can ask for. Only the host may configure, start, go to the lobby, lock or remove. */
export type Command =
  | ClaimCommand
  | HostCommand
  | { readonly type: 'role'; readonly role: Role }
  | { readonly type: 'leave' };

/** What came of a command. After a claim that was `late` or `locked`, `room` is the one given. */
export type Outcome = { readonly room: Room; readonly verdict?: Verdict } | Refused;

/** Who gave a command, and when. */
export interface Occasion {
  readonly id: number;
  readonly now: number;
  /** Shuffles the cards, if the command deals any. It is not kept. */
  readonly newSeed: () => Seed;
}

/** How many removed members a room remembers. */
const MAX_REMOVED_KEYS = 100;

function claim(room: Room, command: ClaimCommand, { id, now }: Occasion): Outcome {
  const { game } = room;
  const { base, target, symbol } = command;
  if (game?.startsAt !== null || command.game !== room.gamesDealt) return { room, verdict: 'late' };
  const made = { seat: seatOf(room, id), base, target, symbol };
  const { table, verdict } = judgeClaim(game.table, made, now);
  const match = verdict === 'right' ? made : game.match;
  return { room: { ...room, game: { ...game, table, match } }, verdict };
}

function start(room: Room, { now, newSeed }: Occasion): Outcome {
  if (room.game?.table.isOver === false) return { refusal: 'not-now' };
  const players = room.members
    .filter((member) => member.role === 'player' && isPresent(member, now))
    .map(({ id, nickname }) => ({ id, nickname }));
  if (players.length < ROOM_LIMITS.fewestPlayers) return { refusal: 'too-few-players' };
  const { way } = room.settings;
  const { cards, queue } = roomDeal(room, newSeed());
  if (!canDeal(way, cards.length, players.length)) return { refusal: 'too-few-cards' };

  const table = dealTable({ way, cards, players: players.length, seed: newSeed() });
  const game = { players, table, startsAt: now + ROOM_LIMITS.countdownMs, match: null };
  const dealt = { ...room, game, gamesDealt: room.gamesDealt + 1 };
  return { room: queue.length > 0 ? { ...dealt, queue } : dealt };
}

/** Symbols keep their turns through a change of way or size. Other symbols start afresh. */
function configure(room: Room, settings: RoomSettings): Outcome {
  if (room.game) return { refusal: 'not-now' };
  const isSame = JSON.stringify(settings.symbols) === JSON.stringify(room.settings.symbols);
  return { room: { ...room, settings, ...(room.queue && !isSame && { queue: [] }) } };
}

/** Also locks the room: there are no accounts, so the member could come back under another name. */
function remove(room: Room, id: number, now: number): Outcome {
  const member = room.members.find((one) => one.id === id);
  if (!member || id === room.hostId) return { refusal: 'not-now' };
  const removed = [...room.removed, member.key].slice(-MAX_REMOVED_KEYS);
  return { room: { ...removeMember(room, id, now), removed, isLocked: true } };
}

function changeRole(room: Room, id: number, role: Role): Outcome {
  if (seatOf(room, id) >= 0) return { refusal: 'not-now' };
  const others = room.members.filter((member) => member.id !== id);
  if (!hasPlaceFor(others, role)) return { refusal: 'no-place' };
  const members = room.members.map((member) => (member.id === id ? { ...member, role } : member));
  return { room: { ...room, members } };
}

function applyHostCommand(room: Room, command: HostCommand, occasion: Occasion): Outcome {
  switch (command.type) {
    case 'configure':
      return configure(room, command.settings);
    case 'start':
      return start(room, occasion);
    case 'lobby':
      return { room: { ...room, game: null } };
    case 'lock':
      return { room: { ...room, isLocked: command.isLocked } };
    case 'remove':
      return remove(room, command.id, occasion.now);
  }
}

function applyMemberCommand(room: Room, command: Command, occasion: Occasion): Outcome {
  const { id, now } = occasion;
  switch (command.type) {
    case 'claim':
      return claim(room, command, occasion);
    case 'role':
      return changeRole(room, id, command.role);
    case 'leave':
      return { room: removeMember(room, id, now) };
    default:
      return id === room.hostId
        ? applyHostCommand(room, command, occasion)
        : { refusal: 'not-host' };
  }
}

/** Carries out a member's command, after any deadline that has passed. */
export function applyCommand(room: Room, command: Command, occasion: Occasion): Outcome {
  const { id, now } = occasion;
  if (!room.members.some((member) => member.id === id)) return { refusal: 'no-seat' };
  const current = { ...attendRoom(room, [id], now), expiresAt: now + ROOM_LIMITS.idleMs };
  const outcome = applyMemberCommand(current, command, occasion);
  if ('refusal' in outcome) return outcome;
  return outcome.verdict === 'late' || outcome.verdict === 'locked'
    ? { ...outcome, room }
    : outcome;
}

import * as z from 'zod/mini';
import type { Claim } from '../ways/play.js';
import { WAYS } from '../ways/table.js';
import { viewTable, type TableView } from '../ways/view.js';
import { isPresent } from './members.js';
import {
  sharedSchemas,
  ROLES,
  ROOM_VERSION,
  type Game,
  type Person,
  type Role,
  type Room,
} from './room.js';
import { settingsSchema, type RoomSettings } from './settings.js';

/** A member as everyone sees them. */
export interface MemberView extends Person {
  readonly role: Role;
  readonly isPresent: boolean;
}

/** A game as everyone sees it. */
export interface GameView {
  /** What a claim names the game by. */
  readonly number: number;
  readonly players: readonly Person[];
  /** When the countdown ends, or null once it has. */
  readonly startsAt: number | null;
  /** During the countdown, every card is face down. */
  readonly table: TableView;
  readonly match: Claim | null;
}

/** All that can be seen of a room. Every member is sent all of it, so a lost view does no harm. */
export interface RoomView {
  readonly version: typeof ROOM_VERSION;
  readonly code: string;
  /** Of two views of one room, the one with the higher revision is the later. */
  readonly revision: number;
  /** The server's clock. Read every other time here as a distance from this one. */
  readonly now: number;
  readonly settings: RoomSettings;
  readonly members: readonly MemberView[];
  readonly hostId: number;
  readonly isLocked: boolean;
  /** The room's `queue`, for `waitingSymbols`. It is left out while a game is on. */
  readonly queue?: readonly number[];
  readonly game: GameView | null;
}

function faceDown(table: TableView): TableView {
  return {
    ...table,
    centre: null,
    ring: table.ring.map(() => null),
    seats: table.seats.map((seat) => ({ ...seat, card: null, pairings: [] })),
  };
}

function viewGame({ players, startsAt, table, match }: Game, number: number): GameView {
  const seen = viewTable(table);
  return { number, players, startsAt, match, table: startsAt === null ? seen : faceDown(seen) };
}

/** What members are sent: no key, and no card that is face down. `revision` is the store's count. */
export function viewRoom(room: Room, revision: number, now: number): RoomView {
  const { version, code, settings, hostId, isLocked, queue, game } = room;
  return {
    version,
    code,
    revision,
    now,
    settings,
    hostId,
    isLocked,
    ...(queue && game?.table.isOver !== false && { queue }),
    members: room.members.map((member) => {
      const { id, nickname, role } = member;
      return { id, nickname, role, isPresent: isPresent(member, now) };
    }),
    game: game && viewGame(game, room.gamesDealt),
  };
}

const card = z.nullable(z.object({ id: z.int(), symbols: sharedSchemas.numbers }));

const tableSchema: z.ZodMiniType<TableView> = z.object({
  way: z.enum(WAYS),
  wins: z.enum(['most', 'fewest']),
  centre: card,
  ring: z.array(card),
  seats: z.array(
    z.object({
      card,
      score: z.int(),
      place: z.int(),
      pairings: z.array(z.object({ base: z.int(), target: z.int() })),
      lockedUntil: z.number(),
      hasLeft: z.boolean(),
    }),
  ),
  unowned: z.int(),
  isOver: z.boolean(),
});

const viewSchema: z.ZodMiniType<RoomView> = z.object({
  version: z.literal(ROOM_VERSION),
  code: z.string(),
  revision: z.int(),
  now: z.number(),
  settings: settingsSchema,
  members: z.array(
    z.object({ ...sharedSchemas.person, role: z.enum(ROLES), isPresent: z.boolean() }),
  ),
  hostId: z.int(),
  isLocked: z.boolean(),
  queue: z.optional(sharedSchemas.numbers),
  game: z.nullable(
    z.object({
      number: z.int(),
      players: z.array(z.object(sharedSchemas.person)),
      startsAt: z.nullable(z.number()),
      table: tableSchema,
      match: sharedSchemas.match,
    }),
  ),
});

/** A view that a server sent, or null if this release cannot read it. */
export function readRoomView(data: unknown): RoomView | null {
  return viewSchema.safeParse(data).data ?? null;
}

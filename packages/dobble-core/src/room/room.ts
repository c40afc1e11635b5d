import * as z from 'zod/mini';
import type { Claim } from '../ways/play.js';
import { WAYS, type Table } from '../ways/table.js';
import { ROOM_LIMITS } from './limits.js';
import { settingsSchema, type RoomSettings } from './settings.js';

/** The version of a stored room, and of the messages about one. */
export const ROOM_VERSION = 1;

/** Players are dealt into the next game. Watchers are not. */
export const ROLES = ['player', 'watcher'] as const;

/** One of `ROLES`. */
export type Role = (typeof ROLES)[number];

/** Someone as everyone in the room knows them. An id is never used twice in one room. */
export interface Person {
  readonly id: number;
  readonly nickname: string;
}

/** Someone who has a place in a room, whether or not they are connected. */
export interface Member extends Person {
  readonly role: Role;
  /** What proves that the place is theirs, such as the hash of a secret. No view holds it. */
  readonly key: string;
  readonly seenAt: number;
}

/** A game that has been dealt. */
export interface Game {
  /** Who was dealt each seat. They stay listed after they leave. */
  readonly players: readonly Person[];
  /** When the countdown ends, or null once it has. Until then no card is shown. */
  readonly startsAt: number | null;
  readonly table: Table;
  /** The latest right claim. */
  readonly match: Claim | null;
}

/**
 * A whole room, as plain data that survives JSON and is never changed in place. It holds keys and
 * face-down cards, so send members only `viewRoom` of it. Times are milliseconds on the caller's clock.
 */
export interface Room {
  readonly version: typeof ROOM_VERSION;
  readonly code: string;
  readonly settings: RoomSettings;
  /** In the order in which they came. */
  readonly members: readonly Member[];
  readonly hostId: number;
  readonly nextId: number;
  /** A locked room admits nobody new. */
  readonly isLocked: boolean;
  /** The keys of those whom the host has removed. */
  readonly removed: readonly string[];
  /** Card numbers repeat from game to game, so a claim names its game by this. */
  readonly gamesDealt: number;
  /** The order in which the host's own symbols take their turns, once some have had one. */
  readonly queue?: readonly number[];
  /** Null in the lobby. */
  readonly game: Game | null;
  /** When someone last came back to a room in which nobody was present. Absence counts from no earlier. */
  readonly resumedAt: number;
  readonly expiresAt: number;
}

/** Shapes that a stored room and its view share. */
export const sharedSchemas = {
  person: { id: z.int(), nickname: z.string() },
  numbers: z.array(z.int()),
  match: z.nullable(z.object({ seat: z.int(), base: z.int(), target: z.int(), symbol: z.int() })),
};

const tableSchema: z.ZodMiniType<Table> = z.object({
  way: z.enum(WAYS),
  cards: z.array(sharedSchemas.numbers),
  stock: sharedSchemas.numbers,
  centre: sharedSchemas.numbers,
  ring: z.array(z.nullable(z.int())),
  seats: z.array(
    z.object({
      pile: sharedSchemas.numbers,
      kept: sharedSchemas.numbers,
      lockedUntil: z.number(),
      slips: z.int(),
      hasLeft: z.boolean(),
    }),
  ),
  isOver: z.boolean(),
});

const roomSchema: z.ZodMiniType<Room> = z.object({
  version: z.literal(ROOM_VERSION),
  code: z.string(),
  settings: settingsSchema,
  members: z.array(
    z.object({ ...sharedSchemas.person, role: z.enum(ROLES), key: z.string(), seenAt: z.number() }),
  ),
  hostId: z.int(),
  nextId: z.int(),
  isLocked: z.boolean(),
  removed: z.array(z.string()),
  gamesDealt: z.int(),
  queue: z.optional(sharedSchemas.numbers),
  game: z.nullable(
    z.object({
      players: z.array(z.object(sharedSchemas.person)),
      startsAt: z.nullable(z.number()),
      table: tableSchema,
      match: sharedSchemas.match,
    }),
  ),
  resumedAt: z.number(),
  expiresAt: z.number(),
});

/** A room with nobody in it yet. The first to join is its host. */
export function createRoom(code: string, settings: RoomSettings, now: number): Room {
  return {
    version: ROOM_VERSION,
    code,
    settings,
    members: [],
    hostId: 1,
    nextId: 1,
    isLocked: false,
    removed: [],
    gamesDealt: 0,
    game: null,
    resumedAt: now,
    expiresAt: now + ROOM_LIMITS.idleMs,
  };
}

/** A stored room, or null if the data is damaged or of another version. */
export function readRoom(data: unknown): Room | null {
  return roomSchema.safeParse(data).data ?? null;
}

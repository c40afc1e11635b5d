import * as z from 'zod/mini';
import type { Verdict } from '../ways/play.js';
import type { Command } from './commands.js';
import { readRoomCode } from './names.js';
import { REFUSALS, type Refused } from './refusal.js';
import { ROLES, ROOM_VERSION, type Role } from './room.js';
import { settingsSchema, type RoomSettings } from './settings.js';

/** The three ways into a room. */
export type Entrance =
  | { readonly type: 'create'; readonly nickname: string; readonly settings: RoomSettings }
  | { readonly type: 'join'; readonly code: string; readonly nickname: string; readonly role: Role }
  | { readonly type: 'rejoin'; readonly code: string; readonly token: string };

/** All that a client can ask. It is sent with a `version` of `ROOM_VERSION` beside its `type`. */
export type RoomRequest = Entrance | Command;

/** A place in a room. Whoever has the token has the place, so only its owner is sent it. */
export interface Ticket {
  readonly code: string;
  readonly id: number;
  readonly token: string;
}

/** The answer to a request: a ticket for an entrance, a verdict for a claim, or else nothing. */
export type RoomReply = Partial<Refused> & { readonly ticket?: Ticket; readonly verdict?: Verdict };

const code = z.string().check(z.refine((text) => readRoomCode(text) === text));
const token = z.string().check(z.maxLength(64));
const role = z.enum(ROLES);
const nickname = z.string();

const requestSchema: z.ZodMiniType<RoomRequest> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('create'), nickname, settings: settingsSchema }),
  z.object({ type: z.literal('join'), code, nickname, role }),
  z.object({ type: z.literal('rejoin'), code, token }),
  z.object({
    type: z.literal('claim'),
    game: z.int(),
    base: z.int(),
    target: z.int(),
    symbol: z.int(),
  }),
  z.object({ type: z.literal('role'), role }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('configure'), settings: settingsSchema }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('lobby') }),
  z.object({ type: z.literal('lock'), isLocked: z.boolean() }),
  z.object({ type: z.literal('remove'), id: z.int() }),
]);

const envelopeSchema = z.object({ version: z.int() });

const replySchema: z.ZodMiniType<RoomReply> = z.object({
  refusal: z.optional(z.enum(REFUSALS)),
  ticket: z.optional(z.object({ code, id: z.int(), token })),
  verdict: z.optional(z.enum(['right', 'wrong', 'late', 'locked'])),
});

/** What a client sent, with unknown fields dropped, or why it is refused. */
export function readRoomRequest(data: unknown): RoomRequest | Refused {
  const version = envelopeSchema.safeParse(data).data?.version;
  if (version === undefined) return { refusal: 'invalid' };
  if (version !== ROOM_VERSION) return { refusal: 'version' };
  return requestSchema.safeParse(data).data ?? { refusal: 'invalid' };
}

/** What a server answered. One that cannot be read comes from another version. */
export function readRoomReply(data: unknown): RoomReply {
  return replySchema.safeParse(data).data ?? { refusal: 'version' };
}

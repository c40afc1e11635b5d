import type { Command, Refusal, Role, RoomSettings, Ticket } from '@sprout-arcade/dobble-core/room';
import type { TableIntent } from '@sprout-arcade/play/dobble';
import type { RoomDisplay } from './display.js';

/** Why the last thing asked for did not happen. */
export type RoomProblem = Refusal | 'bad-code';

/** All that a room's screens are drawn from. */
export interface RoomState {
  /** The connection. In a room it is `up` only once rejoined, and stays so through a short break. */
  readonly status: 'connecting' | 'up' | 'down';
  readonly ticket: Ticket | null;
  /** Null until there is a ticket, and a view of its room. */
  readonly display: RoomDisplay | null;
  /** The nickname that was used last. */
  readonly nickname: string;
  readonly problem: RoomProblem | null;
}

/** What someone can do on a room's screens. Codes and nicknames are as they were typed. */
export type RoomIntent =
  | { readonly type: 'create'; readonly nickname: string; readonly settings: RoomSettings }
  | { readonly type: 'join'; readonly nickname: string; readonly code: string; readonly role: Role }
  | TableIntent
  | Exclude<Command, { type: 'claim' }>;

/** The screens inside a room. */
type RoomStage = 'lobby' | 'countdown' | 'playing' | 'podium';

/** Which screen a room is at. */
export function stageOf({ view: { game }, table }: RoomDisplay): RoomStage {
  if (!game) return 'lobby';
  if (table?.isOver) return 'podium';
  return game.startsAt === null ? 'playing' : 'countdown';
}

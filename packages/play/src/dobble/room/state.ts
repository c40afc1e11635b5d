import type { Command, Refusal, Role, RoomSettings, Ticket } from '@sprout-arcade/dobble-core/room';
import type { TableIntent } from '../control/table.js';
import type { Sight } from './sight.js';

/** Why the last thing asked for did not happen. */
export type Problem = Refusal | 'bad-code';

/** All that a room's screens are drawn from. */
export interface RoomState {
  /** In a room, `up` means back in the seat as well as connected. It outlasts a short break. */
  readonly link: 'connecting' | 'up' | 'down';
  readonly ticket: Ticket | null;
  /** Null until there is a ticket, and a view of its room. */
  readonly sight: Sight | null;
  /** The one that was used last. */
  readonly nickname: string;
  readonly problem: Problem | null;
}

/** What someone can do on a room's screens. Codes and nicknames are as they were typed. */
export type RoomIntent =
  | { readonly type: 'create'; readonly nickname: string; readonly settings: RoomSettings }
  | { readonly type: 'join'; readonly nickname: string; readonly code: string; readonly role: Role }
  | TableIntent
  | Exclude<Command, { type: 'claim' }>;

/** The screens inside a room. */
type Stage = 'lobby' | 'countdown' | 'playing' | 'podium';

/** Which screen a room is at. */
export function stageOf({ view: { game }, table }: Sight): Stage {
  if (!game) return 'lobby';
  if (table?.isOver) return 'podium';
  return game.startsAt === null ? 'playing' : 'countdown';
}

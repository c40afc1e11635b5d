import type { KeyTable } from '../../keys.js';
import { tableKeys, type KeyLabel } from '../control/table-keys.js';
import { roomTable } from './sight.js';
import { stageOf, type RoomIntent, type RoomState } from './state.js';

/** Every key that works just now: the players' at the table, and the host's between games. */
export function roomKeys({ sight, ticket }: RoomState): KeyTable<RoomIntent | null, KeyLabel> {
  if (!sight || !ticket) return [];
  const [stage, table] = [stageOf(sight), roomTable(sight, ticket.id)];
  if (table && stage === 'playing') return tableKeys(table);
  if (stage === 'countdown' || ticket.id !== sight.view.hostId) return [];
  const label = stage === 'lobby' ? 'keys.start' : 'keys.again';
  return [{ keys: ['Enter'], intent: { type: 'start' }, label }];
}

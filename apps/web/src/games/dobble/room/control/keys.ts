import type { KeyTable } from '@sprout-arcade/play';
import { tableKeys, type KeyLabel } from '@sprout-arcade/play/dobble';
import { roomTable } from './display.js';
import { stageOf, type RoomIntent, type RoomState } from './state.js';

/** Every key that works just now: the players' at the table, and the host's between games. */
export function roomKeys({ display, ticket }: RoomState): KeyTable<RoomIntent | null, KeyLabel> {
  if (!display || !ticket) return [];
  const [stage, table] = [stageOf(display), roomTable(display, ticket.id)];
  if (table && stage === 'playing') return tableKeys(table);
  if (stage === 'countdown' || ticket.id !== display.view.hostId) return [];
  const label = stage === 'lobby' ? 'keys.start' : 'keys.again';
  return [{ keys: ['Enter'], intent: { type: 'start' }, label }];
}

import { readRoom, type Refused, type Room } from '@sprout-arcade/dobble-core/room';
import type { Queries } from '../database/tables.js';
import { RevisionedStore, type Changed } from '../groups/revisioned-store.js';

/** The stored rooms of One Match. */
export class RoomStore extends RevisionedStore<Room, Refused> {
  constructor(db: Queries, now: () => number) {
    super(db, now, {
      table: 'rooms',
      parse: readRoom,
      missing: { refusal: 'no-room' },
      unreadable: { refusal: 'version' },
    });
  }

  /** Changes a room by one of dobble-core's rules, which return the new state as `room`. */
  apply<Outcome extends { readonly room: Room }>(
    code: string,
    rule: (room: Room) => Outcome | Refused,
  ): Promise<Changed<Room, Outcome> | Refused> {
    return this.change<Outcome & { readonly state: Room }>(code, (room) => {
      const outcome = rule(room);
      return 'refusal' in outcome ? outcome : { ...outcome, state: outcome.room };
    });
  }
}

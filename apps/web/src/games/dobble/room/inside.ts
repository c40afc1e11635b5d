import type { RoomIntent, Sight } from '@sprout-arcade/play/dobble/room';

/** What every screen inside a room is given. */
export interface Inside {
  readonly sight: Sight;
  /** The member whose screen this is. */
  readonly id: number;
  readonly dispatch: (intent: RoomIntent) => void;
}

import type { RoomDisplay } from './control/display.js';
import type { RoomIntent } from './control/state.js';

/** What every screen inside a room is given. */
export interface MemberProps {
  readonly display: RoomDisplay;
  /** The member whose screen this is. */
  readonly id: number;
  readonly dispatch: (intent: RoomIntent) => void;
}

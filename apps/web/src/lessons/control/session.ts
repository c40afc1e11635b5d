import type { LessonRefusal, Move, PupilView } from '@sprout-arcade/lessons';
import type { Store } from '@sprout-arcade/play';
import type { Connection } from './follow.js';

/** What a pupil's screen shows. */
export interface SessionState {
  /** It is null until a server has answered. */
  readonly view: PupilView | null;
  /** It is always `connected` for a pupil who plays alone. */
  readonly connection: Connection;
  /** Whether a move is waiting for its reply. It is sent again until it has one. */
  readonly isSending: boolean;
  /** Why the latest move was turned down, if it was. */
  readonly refusal: LessonRefusal | null;
  /** What a pupil who has played alone hands in, once they have finished. */
  readonly receipt: string | null;
}

/** One pupil's play. A screen need not know whether it is on a server or on this device. */
export interface PupilSession extends Store<SessionState> {
  /** Answers the task that is in view. It does nothing while another move is being sent. */
  readonly send: (move: Move) => Promise<void>;
  readonly close: () => void;
}

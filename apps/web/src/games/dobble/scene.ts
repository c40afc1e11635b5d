import type { Claim, TableView } from '@sprout-arcade/dobble-core';
import type { Outcome, Seating } from '@sprout-arcade/play/dobble';
import type { FaceOf } from './face.js';

/** All that a table is drawn from. Where the game runs, here or on a server, is not its concern. */
export interface Scene extends Seating {
  readonly view: TableView;
  readonly faceOf: FaceOf;
  /** The last claim that was right or wrong. */
  readonly outcome: Outcome | null;
  /** The time on the clock of `lockedUntil`, in milliseconds. */
  readonly now: number;
  readonly onClaim: (claim: Claim) => void;
}

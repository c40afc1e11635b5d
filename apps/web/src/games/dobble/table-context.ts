import type { TableIntent, TableState } from '@sprout-arcade/play/dobble';
import type { FaceOf } from './face.js';

/** What every part of a table is given. */
export interface TableContext extends TableState {
  readonly faceOf: FaceOf;
  readonly dispatch: (intent: TableIntent) => void;
}

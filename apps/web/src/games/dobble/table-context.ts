import type { TableIntent, TableState } from '@sprout-arcade/play/dobble';
import type { SidesOf } from './face.js';
import type { Symbols } from './use-faces.js';

/** What every part of a table is given. */
export interface TableContext extends TableState {
  readonly sidesOf: SidesOf;
  readonly symbols: Symbols;
  readonly dispatch: (intent: TableIntent) => void;
}

import type { Position } from '@sprout-arcade/byow-core';
import type { RunReading } from '@sprout-arcade/byow-core/expedition';
import type { Store } from '../../../store.js';
import type { ByowController } from '../../control/controller-interface.js';
import type { ExpeditionState } from './state.js';

type AsInClassic = 'press' | 'type' | 'paste' | 'face' | 'advance' | 'refresh';

/** Expedition, for any front end. A front end leaves once the state `isClosed`. */
export interface ExpeditionController
  extends Store<ExpeditionState>, Pick<ByowController, AsInClassic> {
  /** Takes a click on a cell: a walk. With a cursor or an aim out, it moves that, and acts if it is there already. */
  readonly walkTo: (position: Position) => void;
  /** Takes the mouse's coming to a cell, which moves the aim if there is one. */
  readonly hover: (position: Position) => void;
  /** Replays a run from a link or file, or says why it cannot. It replaces nothing. */
  readonly watch: (reading: RunReading) => void;
  /** Gives the screen back to Classic. A run in play is already stored. */
  readonly close: () => void;
}

import type { TournamentFlags } from '../../tournament/flags.js';
import type { SolveFlags } from '../solve/input.js';

/** The flags of `arcade wordle simulate`. */
export interface SimulateFlags
  extends TournamentFlags, Omit<SolveFlags, 'timeLimit' | 'first' | 'tree' | 'prove'> {
  /** In seconds. */
  readonly proofLimit: number;
  readonly seed: number;
}

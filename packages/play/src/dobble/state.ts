import type { Race, Table } from './race.js';

/** `matched` is the moment in which a match is shown on both cards. The clock runs only in `playing`. */
export type Phase = 'ready' | 'playing' | 'matched' | 'paused' | 'finished';

/** What a player can ask for. */
export type Intent =
  | { readonly type: 'play' | 'pause' | 'restart' }
  | { readonly type: 'pick'; readonly symbol: number }
  /** The symbol in one place of the drawn card, from 0. */
  | { readonly type: 'pick-place'; readonly place: number };

/** All that a view shows. */
export interface DobbleState {
  readonly phase: Phase;
  readonly race: Race;
  /** Null while the cards lie face down, so that a stopped clock gives no time to look. */
  readonly table: Table | null;
}

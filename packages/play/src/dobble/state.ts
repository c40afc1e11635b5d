import type { TableView } from '@sprout-arcade/dobble-core';
import type { Game } from './game.js';
import type { Offer } from './offer.js';
import type { Options } from './options.js';
import type { Aims } from './station.js';
import type { TableIntent } from './table.js';

/** What a player can ask for. `leave` gives up a game, and goes back to the start screen. */
export type Intent =
  | { readonly type: 'start' | 'pause' | 'resume' | 'leave' }
  | { readonly type: 'choose'; readonly change: Partial<Options> }
  | TableIntent;

/** All that a view shows. */
export interface DobbleState {
  /** Cards are shown only while `playing`, so that a stopped clock gives no time to look. */
  readonly phase: 'ready' | 'playing' | 'paused' | 'finished';
  readonly offer: Offer;
  /** When `ready`, the game that would start. */
  readonly game: Game;
  /** The table as it is shown. It stays behind the game's for a moment, while a match is lit up. */
  readonly view: TableView;
  readonly aims: Aims;
  /** The time to beat in this kind of game: the personal best from before it ended. */
  readonly bestMs: number | null;
}

import type { TableView } from '@sprout-arcade/dobble-core';
import type { DobbleGame } from './game.js';
import type { DobbleOptions } from './options.js';
import type { DobbleSetup } from './setup.js';
import type { Aims } from './player-cards.js';
import type { TableIntent } from './table.js';

/** What a player can ask for. `leave` gives up a game, and goes back to the start screen. */
export type DobbleIntent =
  | { readonly type: 'start' | 'pause' | 'resume' | 'leave' }
  | { readonly type: 'choose'; readonly change: Partial<DobbleOptions> }
  | TableIntent;

/** All that a view shows. */
export interface DobbleState {
  /** Cards are shown only while `playing`, so that a stopped clock gives no time to look. */
  readonly phase: 'ready' | 'playing' | 'paused' | 'finished';
  readonly setup: DobbleSetup;
  /** When `ready`, the game that would start. */
  readonly game: DobbleGame;
  /** The table as it is shown. It stays behind the game's for a moment, while a match is lit up. */
  readonly view: TableView;
  readonly aims: Aims;
  /** The time to beat in this kind of game: the personal best from before it ended. */
  readonly bestMs: number | null;
}

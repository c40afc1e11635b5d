import type { Position, Session, SessionEvent, State } from '@sprout-arcade/byow-core';
import type { StoredGames } from '../storage/saves.js';
import type { RunPage } from './run-pages.js';

/** Something that happened because of a key or a click: in the rules, or in the menus around them. */
export type ByowEvent =
  | SessionEvent
  | { readonly type: 'stored'; readonly slot: number }
  | { readonly type: 'kept'; readonly seed: string }
  | { readonly type: 'replaying' | 'replayed' | 'caughtUp' };

/** One event in the message log. */
export interface LogEntry {
  readonly id: number;
  readonly event: ByowEvent;
  /** Whether the last key or click caused it. */
  readonly isFresh: boolean;
}

/** What is being shown step by step. The game itself is already at the end of it. */
export type Playback =
  | { readonly kind: 'walk' }
  | { readonly kind: 'replay'; readonly done: number; readonly total: number };

/** All that a front end shows of Build Your Own World. */
export interface ByowState extends StoredGames {
  readonly session: Session;
  /** The events that led to `shown`. */
  readonly events: readonly ByowEvent[];
  /** The state to draw, which lags behind the game during a playback. Null outside a game. */
  readonly shown: State | null;
  readonly playback: Playback | null;
  /** A menu that lies over the session's screen. Its keys are not recorded in the game. */
  readonly overlay: 'pause' | 'save' | 'load' | 'runs' | 'delete' | null;
  /** The earlier runs that those last two menus list. */
  readonly runPage: RunPage;
  /** The cell that the player is looking at by keyboard. Its keys are not recorded either. */
  readonly cursor: Position | null;
  /** Oldest first. */
  readonly log: readonly LogEntry[];
}

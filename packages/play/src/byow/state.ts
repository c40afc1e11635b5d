import type { Game, Session, SessionEvent, State } from '@sprout-arcade/byow-core';

/** Something that came of a key or a click: in the rules, or in the menus around them. */
export type ByowEvent =
  | SessionEvent
  | { readonly type: 'stored'; readonly slot: number }
  | { readonly type: 'replaying' | 'replayed' };

/** One event in the message log. */
export interface LogEntry {
  readonly id: number;
  readonly event: ByowEvent;
  /** Whether it came of the last key or click. */
  readonly isFresh: boolean;
}

/** What is being shown step by step. The game itself is already at the end of it. */
export type Playback =
  | { readonly kind: 'walk' }
  | { readonly kind: 'replay'; readonly done: number; readonly total: number };

/** All that a front end shows of Build Your Own World. */
export interface ByowState {
  readonly session: Session;
  /** What led to the moment on show. */
  readonly events: readonly ByowEvent[];
  /** The moment to draw, which lags behind the game during a playback. Null outside a game. */
  readonly shown: State | null;
  readonly playback: Playback | null;
  /** A menu that lies over the session's screen. Its keys are no part of a game. */
  readonly overlay: 'pause' | 'save' | 'load' | null;
  /** Oldest first. */
  readonly log: readonly LogEntry[];
  /** The game that `L` loads, as it was when a menu last opened. */
  readonly saved: Game | null;
  /** The game that Continue opens, likewise. */
  readonly autosaved: Game | null;
  /** The game in each slot, as it was when their menu last opened. */
  readonly slots: readonly (Game | null)[];
}

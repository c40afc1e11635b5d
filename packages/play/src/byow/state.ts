import type { Game, Position, Session, SessionEvent, State } from '@sprout-arcade/byow-core';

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

/** What a slot holds. */
export type SlotContent = Game | 'unreadable' | null;

/** The stored games, as they were when a menu last opened. */
export interface Shelf {
  /** The game that `L` loads. */
  readonly saved: Game | null;
  /** The game that Continue opens. */
  readonly autosaved: Game | null;
  readonly slots: readonly SlotContent[];
}

/** All that a front end shows of Build Your Own World. */
export interface ByowState extends Shelf {
  readonly session: Session;
  /** What led to the moment on show. */
  readonly events: readonly ByowEvent[];
  /** The moment to draw, which lags behind the game during a playback. Null outside a game. */
  readonly shown: State | null;
  readonly playback: Playback | null;
  /** A menu that lies over the session's screen. Its keys are no part of a game. */
  readonly overlay: 'pause' | 'save' | 'load' | null;
  /** The cell that the player is looking at by keyboard. Looking is no part of a game either. */
  readonly cursor: Position | null;
  /** Oldest first. */
  readonly log: readonly LogEntry[];
}

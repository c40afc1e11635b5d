import type { Game, Session, SessionEvent, State } from '@sprout-arcade/byow-core';
import type { EarlierRun } from '../storage/earlier-runs.js';
import type { StoredGames } from '../storage/saves.js';
import type { Showing } from './display.js';
import type { RunPage } from './run-pages.js';

/** Something that happened because of a key or a click: in the rules, or in the menus around them. */
export type ByowEvent =
  | SessionEvent
  | { readonly type: 'stored'; readonly slot: number }
  | { readonly type: 'kept'; readonly seed: string }
  | { readonly type: 'replaying' | 'replayed' | 'caughtUp' };

/** All that a front end shows of Classic. */
export interface ByowState extends StoredGames, Showing<State, ByowEvent> {
  readonly session: Session;
  /** A menu that lies over the session's screen. Its keys are not recorded in the game. */
  readonly overlay: 'pause' | 'save' | 'load' | 'runs' | 'delete' | null;
  /** The earlier runs that those last two menus list. */
  readonly runPage: RunPage<EarlierRun>;
}

/** The game that a session is in, if any. */
export function gameOf(session: Session): Game | null {
  return session.screen === 'game' ? session.game : null;
}

import { afterProgress, MENU_SCREEN, pressKeyIn, type Mode } from './engine/screens.js';
import { createGame, playKey, type Game } from './game.js';
import { recordedAs } from './keys.js';
import type { GameEvent } from './rules/events.js';
import type { Beat } from './rules/turn.js';
import type { SeedFault } from './seed.js';
import { walkTo } from './walk.js';
import type { Position, Size } from './world.js';

/** Where `:Q` puts a game and `L` finds it. */
export interface SaveStore {
  /** The saved game, or null if there is none. */
  readonly load: () => Game | null;
  /** Replaces the saved game, or throws and leaves it whole. */
  readonly save: (game: Game) => void;
}

/** The size of new worlds, and the store. Without a store nothing is kept. */
export interface Options extends Partial<Size> {
  readonly store?: SaveStore;
}

/** The screen that the player is on, with its state. */
export type Session =
  | { readonly screen: 'menu' }
  | { readonly screen: 'seed'; readonly digits: string }
  | { readonly screen: 'game'; readonly game: Game; readonly afterColon: boolean }
  | { readonly screen: 'closed'; readonly game: Game | null };

/** Something that happened because of a key. */
export type SessionEvent =
  | GameEvent
  | { readonly type: 'started' | 'loaded' | 'saved' }
  | { readonly type: 'seed-refused'; readonly fault: SeedFault }
  | { readonly type: 'unsaved'; readonly cause: unknown };

/** What a key led to. After a key that means nothing, `session` is the same object. */
export interface Outcome {
  readonly session: Session;
  readonly events: readonly SessionEvent[];
  /** Each intermediate state, for a view that shows a walk step by step. */
  readonly beats: readonly Beat[];
}

/** Where every session starts. */
export const MENU: Session = MENU_SCREEN;

const CLASSIC: Mode<Game, Beat, Options> = {
  create: createGame,
  press: (game, key) =>
    playKey(game, key === 'Escape' && game.state.isMeeting ? 'E' : recordedAs(key)),
  isOver: ({ state }) => state.ending !== null,
};

/** Interprets one key: a character in either case, or a name from `KeyboardEvent.key`. */
export function pressKey(session: Session, pressed: string, options: Options = {}): Outcome {
  return pressKeyIn<Game, Beat, Options>(CLASSIC, session, pressed, options);
}

/** Interprets a click on a cell of the map: a walk there, which is recorded as the keys for it. */
export function clickCell(session: Session, cell: Position): Outcome {
  return session.screen === 'game'
    ? afterProgress(session, walkTo(session.game, cell))
    : { session, events: [], beats: [] };
}

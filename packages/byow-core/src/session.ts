import { createGame, playKey, type Game, type Progress } from './game.js';
import { normaliseKey, recordedAs } from './keys.js';
import type { GameEvent } from './rules/events.js';
import type { Beat } from './rules/turn.js';
import { findSeedFault, type SeedFault } from './seed.js';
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

type On<Screen> = Extract<Session, { screen: Screen }>;

/** Where every session starts. */
export const MENU: Session = Object.freeze({ screen: 'menu' });

function to(session: Session, ...events: readonly SessionEvent[]): Outcome {
  return { session, events, beats: [] };
}

function playing(game: Game): Session {
  return { screen: 'game', game, afterColon: false };
}

function after(session: On<'game'>, { game, beats }: Progress): Outcome {
  const isSame = game === session.game && !session.afterColon;
  return {
    session: isSame ? session : playing(game),
    events: beats.flatMap(({ events }) => events),
    beats,
  };
}

function pressOnMenu(session: Session, key: string, { store }: Options): Outcome {
  if (key === 'N') return to({ screen: 'seed', digits: '' });
  if (key !== 'L' && key !== 'Q') return to(session);
  const game = key === 'L' ? store?.load() : null;
  return game ? to(playing(game), { type: 'loaded' }) : to({ screen: 'closed', game: null });
}

function pressOnSeed(session: On<'seed'>, key: string, options: Options): Outcome {
  const { digits } = session;
  if (/^\d$/.test(key)) return to({ screen: 'seed', digits: digits + key });
  if (key === 'Backspace') return to({ screen: 'seed', digits: digits.slice(0, -1) });
  if (key === 'Escape') return to(MENU);
  const fault = key === 'S' || key === 'Enter' ? findSeedFault(digits) : 'not-digits';
  if (fault) return to(session, { type: 'seed-refused', fault });
  return to(playing(createGame(digits, options)), { type: 'started' });
}

function saveAndClose(game: Game, { store }: Options): Outcome {
  try {
    store?.save(game);
  } catch (cause) {
    // Leaving now would lose the game.
    return to(playing(game), { type: 'unsaved', cause });
  }
  return to({ screen: 'closed', game }, { type: 'saved' });
}

function pressInGame(session: On<'game'>, key: string, options: Options): Outcome {
  const { game } = session;
  if (session.afterColon) return key === 'Q' ? saveAndClose(game, options) : to(playing(game));
  if (key === ':') return to({ ...session, afterColon: true });
  if (key === 'Enter' && game.state.ending) return to(MENU);
  return after(
    session,
    playKey(game, key === 'Escape' && game.state.isMeeting ? 'E' : recordedAs(key)),
  );
}

/** Interprets one key: a character in either case, or a name from `KeyboardEvent.key`. */
export function pressKey(session: Session, pressed: string, options: Options = {}): Outcome {
  const key = normaliseKey(pressed);
  if (key === null) return to(session);
  switch (session.screen) {
    case 'menu':
      return pressOnMenu(session, key, options);
    case 'seed':
      return pressOnSeed(session, key, options);
    case 'game':
      return pressInGame(session, key, options);
    case 'closed':
      return to(session);
  }
}

/** Interprets a click on a cell of the map: a walk there, which is recorded as the keys for it. */
export function clickCell(session: Session, cell: Position): Outcome {
  return session.screen === 'game' ? after(session, walkTo(session.game, cell)) : to(session);
}

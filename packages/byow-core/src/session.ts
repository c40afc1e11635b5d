import { createGame, isWon, type Game } from './game.js';
import { normaliseKey, readAction } from './keys.js';
import { act, type GameEvent } from './rules.js';
import { findSeedFault, type SeedFault } from './seed.js';
import type { Size } from './world.js';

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

/** Where the player is, from the menu to leaving. */
export type Session =
  | { readonly screen: 'menu' }
  | { readonly screen: 'seed'; readonly digits: string }
  | { readonly screen: 'game'; readonly game: Game; readonly afterColon: boolean }
  | { readonly screen: 'closed'; readonly game: Game | null };

/** Something that came of a key. */
export type SessionEvent =
  | GameEvent
  | { readonly type: 'started' | 'loaded' | 'saved' }
  | { readonly type: 'seed-refused'; readonly fault: SeedFault }
  | { readonly type: 'unsaved'; readonly cause: unknown };

/** What a key led to. After a key that means nothing, `session` is the same object. */
export interface Outcome {
  readonly session: Session;
  readonly events: readonly SessionEvent[];
}

type On<Screen> = Extract<Session, { screen: Screen }>;

/** Where every session starts. */
export const MENU: Session = Object.freeze({ screen: 'menu' });

function to(session: Session, ...events: readonly SessionEvent[]): Outcome {
  return { session, events };
}

function playing(game: Game): Session {
  return { screen: 'game', game, afterColon: false };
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
  if (isWon(game)) return to(key === 'Enter' ? MENU : session);

  const read = readAction(key);
  if (!read) return to(session);
  const turn = act(game, read.action);
  return to(playing({ ...turn.game, keys: game.keys + read.letter }), ...turn.events);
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

import { normaliseKey } from '../keys.js';
import { findSeedFault, seedError, type SeedFault } from '../seed.js';

/** Where `:Q` puts a game and `L` finds it. */
export interface Store<Game> {
  /** The saved game, or null if there is none. */
  readonly load: () => Game | null;
  /** Replaces the saved game, or throws and leaves it whole. */
  readonly save: (game: Game) => void;
}

/** The screen that the player is on, with its state. */
export type Screen<Game> =
  | { readonly screen: 'menu' }
  | { readonly screen: 'seed'; readonly digits: string }
  | { readonly screen: 'game'; readonly game: Game; readonly afterColon: boolean }
  | { readonly screen: 'closed'; readonly game: Game | null };

/** Something that happened outside a game's rules because of a key. */
type ScreenEvent =
  | { readonly type: 'started' | 'loaded' | 'saved' }
  | { readonly type: 'seed-refused'; readonly fault: SeedFault }
  | { readonly type: 'unsaved'; readonly cause: unknown };

interface AnyBeat {
  readonly events: readonly unknown[];
}

interface Progress<Game, Beat> {
  readonly game: Game;
  readonly beats: readonly Beat[];
}

/** What the menu, the seed's screen and the colon need of a mode. */
export interface Mode<Game, Beat, Options> {
  readonly create: (seed: string, options: Options) => Game;
  /** Plays a normalised key. */
  readonly press: (game: Game, key: string) => Progress<Game, Beat>;
  readonly isOver: (game: Game) => boolean;
}

/** What a key led to. After a key that means nothing, `session` is the same object. */
export interface KeyOutcome<Game, Beat extends AnyBeat> {
  readonly session: Screen<Game>;
  readonly events: readonly (Beat['events'][number] | ScreenEvent)[];
  readonly beats: readonly Beat[];
}

type On<Name, Game> = Extract<Screen<Game>, { screen: Name }>;

/** Where every session starts. */
export const MENU_SCREEN = Object.freeze({ screen: 'menu' });

function to<Game>(session: Screen<Game>, ...events: ScreenEvent[]): KeyOutcome<Game, never> {
  return { session, events, beats: [] };
}

function playing<Game>(game: Game): Screen<Game> {
  return { screen: 'game', game, afterColon: false };
}

/** The outcome of something that was done in a game. */
export function afterProgress<Game, Beat extends AnyBeat>(
  session: On<'game', Game>,
  { game, beats }: Progress<Game, Beat>,
): KeyOutcome<Game, Beat> {
  const isSame = game === session.game && !session.afterColon;
  return {
    session: isSame ? session : playing(game),
    events: beats.flatMap(({ events }) => events),
    beats,
  };
}

function pressOnMenu<Game>(
  session: Screen<Game>,
  key: string,
  store?: Store<Game>,
): KeyOutcome<Game, never> {
  if (key === 'N') return to({ screen: 'seed', digits: '' });
  if (key !== 'L' && key !== 'Q') return to(session);
  const game = key === 'L' ? store?.load() : null;
  return game ? to(playing(game), { type: 'loaded' }) : to<Game>({ screen: 'closed', game: null });
}

function pressOnSeed<Game>(
  session: On<'seed', Game>,
  key: string,
  create: (seed: string) => Game,
): KeyOutcome<Game, never> {
  const { digits } = session;
  if (/^\d$/.test(key)) return to({ screen: 'seed', digits: digits + key });
  if (key === 'Backspace') return to({ screen: 'seed', digits: digits.slice(0, -1) });
  if (key === 'Escape') return to(MENU_SCREEN);
  const fault = key === 'S' || key === 'Enter' ? findSeedFault(digits) : 'not-digits';
  if (fault) return to(session, { type: 'seed-refused', fault });
  return to(playing(create(digits)), { type: 'started' });
}

function saveAndClose<Game>(game: Game, store?: Store<Game>): KeyOutcome<Game, never> {
  try {
    store?.save(game);
  } catch (cause) {
    // Leaving now would lose the game.
    return to(playing(game), { type: 'unsaved', cause });
  }
  return to({ screen: 'closed', game }, { type: 'saved' });
}

/** Interprets one key in a mode: a character in either case, or a name from `KeyboardEvent.key`. */
export function pressKeyIn<Game, Beat extends AnyBeat, Options extends { store?: Store<Game> }>(
  mode: Mode<Game, Beat, Options>,
  session: Screen<Game>,
  pressed: string,
  options: Options,
): KeyOutcome<Game, Beat> {
  const key = normaliseKey(pressed);
  if (key === null || session.screen === 'closed') return to(session);
  if (session.screen === 'menu') return pressOnMenu(session, key, options.store);
  if (session.screen === 'seed') {
    return pressOnSeed(session, key, (seed) => mode.create(seed, options));
  }

  const { game } = session;
  if (session.afterColon)
    return key === 'Q' ? saveAndClose(game, options.store) : to(playing(game));
  if (key === ':') return to({ ...session, afterColon: true });
  if (key === 'Enter' && mode.isOver(game)) return to(MENU_SCREEN);
  return afterProgress(session, mode.press(game, key));
}

/** Types some keys at the menu, and gives the game that they lead to, or null if they only leave. */
export function typeKeys<Game>(
  input: string,
  press: (
    session: Screen<Game>,
    key: string,
  ) => { readonly session: Screen<Game>; readonly events: readonly { readonly type: string }[] },
): Game | null {
  let session: Screen<Game> = MENU_SCREEN;
  for (const key of input) {
    const outcome = press(session, key);
    for (const event of outcome.events as readonly ScreenEvent[]) {
      if (event.type === 'seed-refused') throw seedError(event.fault);
      if (event.type === 'unsaved') throw event.cause;
    }
    session = outcome.session;
  }

  if (session.screen === 'menu' || session.screen === 'seed') {
    throw new RangeError('the keys open no world: start with N, a seed and S (N123S), or with L');
  }
  return session.game;
}

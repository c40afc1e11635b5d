import {
  clickCell,
  MENU,
  parseSave,
  pressKey,
  type Game,
  type Outcome,
  type Position,
  type SaveStore,
  type Session,
} from '@sprout-arcade/byow-core';
import type { Host } from '../host.js';
import { createStore, type Store } from '../store.js';
import { commandFor, type Command } from './commands.js';
import { addToLog } from './log.js';
import { filmReplay, filmWalk, type Film } from './playback.js';
import { AUTOSAVE_NAME, SLOT_NAMES } from './save-names.js';
import { openByowSave } from './save.js';
import type { ByowEvent, ByowState } from './state.js';

/** Build Your Own World, for any front end. A front end leaves once the screen is `closed`. */
export interface ByowController extends Store<ByowState> {
  /** Takes a key named as in `KeyboardEvent.key`, and says whether it meant anything. */
  readonly press: (key: string) => boolean;
  /** Types the keys that a button stands for. */
  readonly type: (keys: readonly string[]) => void;
  /** Takes a click on a cell of the map. */
  readonly walkTo: (position: Position) => void;
  /** Moves a playback on. Call it each frame while there is one. */
  readonly advance: (elapsedMs: number) => void;
  /** Opens the game last played, or else the saved one. With neither, the menu stays. */
  readonly resume: () => void;
  /** Replaces the seed being typed with a short random one. */
  readonly pickSeed: () => void;
  /** Carries on the game in a save file, without touching the stored one, or says why not. */
  readonly open: (text: string) => 'damaged' | 'newer' | null;
}

/** Short enough to read out to a friend. */
const PICKED_SEEDS = 1_000_000;

function gameOf(session: Session): Game | null {
  return session.screen === 'game' ? session.game : null;
}

/** Opens the game at its menu. With `autosaves`, each move is stored for Continue to open. */
export function createByowController(host: Host, { autosaves = false } = {}): ByowController {
  const first = openByowSave(host);
  const slots = [first, ...SLOT_NAMES.slice(1).map((name) => openByowSave(host, name))];
  const autosave = autosaves ? openByowSave(host, AUTOSAVE_NAME) : null;
  const saves: SaveStore = {
    load: first.load,
    save(game) {
      if (!first.save(game)) throw new Error('the storage refused the save');
    },
  };
  const peek = (): Pick<ByowState, 'saved' | 'autosaved'> => ({
    saved: first.peek(),
    autosaved: autosave?.peek() ?? null,
  });
  const [store, setState] = createStore<ByowState>({
    session: MENU,
    events: [],
    shown: null,
    playback: null,
    overlay: null,
    log: [],
    slots: [],
    ...peek(),
  });
  let film: Film | null = null;
  /** The game that was left for a new world. Backing out of the seed screen returns to it. */
  let suspended: Session | null = null;
  /** Once storage has refused an autosave, it is not tried, and reported, again at every step. */
  let canAutosave = true;

  /** Shows what a key or click led to, which makes all that is in the log old news. */
  function show(changes: Partial<ByowState>, events: readonly ByowEvent[] = []): void {
    const state = { ...store.getState(), ...changes };
    const log = state.log.map((entry) => (entry.isFresh ? { ...entry, isFresh: false } : entry));
    setState({ ...state, events, log: addToLog(log, events) });
  }

  function endFilm(events: readonly ByowEvent[]): void {
    const state = store.getState();
    const shown = gameOf(state.session)?.state ?? null;
    const all =
      state.playback?.kind === 'replay' ? [...events, { type: 'replayed' } as const] : events;
    film = null;
    setState({ ...state, shown, playback: null, events: all, log: addToLog(state.log, all) });
  }

  function advance(elapsedMs: number): void {
    if (!film) return;
    const { shots, isOver } = film.advance(elapsedMs);
    const events = shots.flatMap((shot) => shot.events);
    const last = shots.at(-1);
    if (isOver) {
      endFilm(events);
    } else if (last) {
      const state = store.getState();
      const log = addToLog(state.log, events);
      setState({ ...state, shown: last.state, playback: last.playback, events, log });
    }
  }

  /** A player who acts in the middle of a walk wants to see its end, and all that happened. */
  function finishWalk(): void {
    while (film && store.getState().playback?.kind === 'walk') advance(Infinity);
  }

  function keep(game: Game): void {
    if (!autosave || !canAutosave) return;
    canAutosave = game.state.ending === 'won' ? autosave.clear() : autosave.save(game);
  }

  function accept({ session, events, beats }: Outcome): boolean {
    const before = store.getState();
    if (session === before.session && events.length === 0) return false;
    const game = gameOf(session);
    const isNew = events.some(({ type }) => type === 'started' || type === 'loaded');
    if (game && game === gameOf(before.session) && !isNew) {
      // A colon, or a refusal: whatever is on screen stays.
      show({ session }, events);
      return true;
    }

    if (isNew) [suspended, canAutosave] = [null, true];
    // A game that has only been opened is stored already, and must not displace the last one played.
    if (game && events[0]?.type !== 'loaded') keep(game);
    // Once it is saved and left, it is the one to come back to, even with no move made.
    if (session.screen === 'closed' && session.game) keep(session.game);
    film = beats.length > 1 ? filmWalk(beats) : null;
    const changes: Partial<ByowState> = {
      session,
      shown: film ? before.shown : (game?.state ?? null),
      playback: film && { kind: 'walk' },
      overlay: game && !isNew ? before.overlay : null,
      log: isNew ? [] : before.log,
      ...(session === MENU && peek()),
    };
    show(changes, film ? [] : events);
    advance(0);
    return true;
  }

  function carryOn(game: Game | null | undefined): void {
    if (game) accept(pressKey(MENU, 'L', { store: { ...saves, load: () => game } }));
  }

  function replay(): void {
    const game = first.load();
    if (!game) return;
    film = filmReplay(game);
    const playback = { kind: 'replay', done: 0, total: game.keys.length } as const;
    const session = { screen: 'game', game, afterColon: false } as const;
    show({ session, playback, shown: game.state, log: [] }, [{ type: 'replaying' }]);
    advance(0);
  }

  function saveTo(index: number): void {
    const game = gameOf(store.getState().session);
    const isStored = game !== null && slots[index]?.save(game) === true;
    show({ overlay: null, ...peek() }, [
      isStored ? { type: 'stored', slot: index + 1 } : { type: 'unsaved', cause: null },
    ]);
  }

  function leaveForNewWorld(): void {
    suspended = store.getState().session;
    accept(pressKey(MENU, 'N'));
  }

  function openOverlay(overlay: ByowState['overlay']): void {
    const isList = overlay === 'save' || overlay === 'load';
    show({ overlay, slots: isList ? slots.map((slot) => slot.peek()) : [] });
  }

  function run(command: Command): void {
    if (command.type === 'overlay') openOverlay(command.overlay);
    else if (command.type === 'store') saveTo(command.index);
    else if (command.type === 'open') carryOn(slots[command.index]?.load());
    else if (command.type === 'continue') carryOn(autosave?.load());
    else if (command.type === 'replay') replay();
    else if (command.type === 'skip') endFilm([]);
    else if (command.type === 'pick') pickSeed();
    else leaveForNewWorld();
  }

  function press(key: string): boolean {
    finishWalk();
    const state = store.getState();
    const command = commandFor(state, key);
    if (command === 'ignore') return false;
    if (command !== 'rules') {
      run(command);
      return true;
    }
    const outcome = pressKey(state.session, key, { store: saves });
    if (outcome.session !== MENU || !suspended) return accept(outcome);
    show({ session: suspended, shown: gameOf(suspended)?.state ?? null });
    suspended = null;
    return true;
  }

  function type(keys: readonly string[]): void {
    const { session } = store.getState();
    // A colon left over from the keyboard would swallow the button's first key.
    if (session.screen === 'game' && session.afterColon) press('Escape');
    for (const key of keys) press(key);
  }

  function walkTo(position: Position): void {
    finishWalk();
    const { session, overlay, playback } = store.getState();
    if (!overlay && !playback) accept(clickCell(session, position));
  }

  function pickSeed(): void {
    if (store.getState().session.screen !== 'seed') return;
    show({ session: { screen: 'seed', digits: String(host.newSeed() % PICKED_SEEDS) } });
  }

  function open(text: string): 'damaged' | 'newer' | null {
    const reading = parseSave(text);
    if ('fault' in reading) return reading.fault;
    carryOn(reading.value);
    return null;
  }

  const resume = (): void => carryOn(autosave?.load() ?? first.load());

  return { ...store, press, type, walkTo, advance, resume, pickSeed, open };
}

import {
  activeHero,
  clickCell,
  MENU,
  parseSave,
  pressKey,
  type Direction,
  type Game,
  type Outcome,
  type Position,
  type SaveStore,
  type Session,
} from '@sprout-arcade/byow-core';
import type { Host } from '../../host.js';
import { createStore, type Store } from '../../store.js';
import { openSaves } from '../storage/saves.js';
import { commandFor, type Command } from './commands.js';
import { addToLog } from './log.js';
import { stepOnScreen } from './orientation.js';
import { queueReplay, queueWalk, type PlaybackQueue } from './playback.js';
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
  /** Opens the game in a save file, leaving the stored one alone. Returns why it cannot, or null. */
  readonly open: (text: string) => 'damaged' | 'newer' | null;
}

/** A random seed is below this, so that it is short enough to read out. */
const PICKED_SEEDS = 1_000_000;

function gameOf(session: Session): Game | null {
  return session.screen === 'game' ? session.game : null;
}

/** Opens the game at its menu. With `autosaves`, each move is stored for Continue to open. */
export function createByowController(host: Host, { autosaves = false } = {}): ByowController {
  const saves = openSaves(host, autosaves);
  const firstSlot: SaveStore = {
    load: () => saves.load(0),
    save(game) {
      if (!saves.save(0, game)) throw new Error('the storage refused the save');
    },
  };
  const [store, setState] = createStore<ByowState>({
    session: MENU,
    events: [],
    shown: null,
    playback: null,
    overlay: null,
    cursor: null,
    log: [],
    ...saves.peek(),
  });
  let queue: PlaybackQueue | null = null;
  /** The game that was left for a new world. Backing out of the seed screen returns to it. */
  let suspended: Session | null = null;

  /** Applies the result of a key or click. It hides the cursor, and marks earlier log entries as old. */
  function show(changes: Partial<ByowState>, events: readonly ByowEvent[] = []): void {
    const state = { ...store.getState(), cursor: null, ...changes };
    const log = state.log.map((entry) => (entry.isFresh ? { ...entry, isFresh: false } : entry));
    setState({ ...state, events, log: addToLog(log, events) });
  }

  function endPlayback(events: readonly ByowEvent[]): void {
    const state = store.getState();
    const shown = gameOf(state.session)?.state ?? null;
    const all =
      state.playback?.kind === 'replay' ? [...events, { type: 'replayed' } as const] : events;
    queue = null;
    setState({ ...state, shown, playback: null, events: all, log: addToLog(state.log, all) });
  }

  function advance(elapsedMs: number): void {
    if (!queue) return;
    const { steps, isOver } = queue.advance(elapsedMs);
    const events = steps.flatMap((step) => step.events);
    const last = steps.at(-1);
    if (isOver) {
      endPlayback(events);
    } else if (last) {
      const state = store.getState();
      const log = addToLog(state.log, events);
      setState({ ...state, shown: last.state, playback: last.playback, events, log });
    }
  }

  /** Skips to the end of a walk being shown, and logs all its events. Any input does this first. */
  function finishWalk(): void {
    while (queue && store.getState().playback?.kind === 'walk') advance(Infinity);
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

    if (isNew) {
      suspended = null;
      saves.retryAutosave();
    }
    // A game that has only been opened is stored already, and must not displace the last one played.
    if (game && events[0]?.type !== 'loaded') saves.autosave(game);
    // Continue opens a game that was saved and left, even if no move was made in it.
    if (session.screen === 'closed' && session.game) saves.autosave(session.game);
    queue = beats.length > 1 ? queueWalk(beats) : null;
    const changes: Partial<ByowState> = {
      session,
      shown: queue ? before.shown : (game?.state ?? null),
      playback: queue && { kind: 'walk' },
      overlay: game && !isNew ? before.overlay : null,
      log: isNew ? [] : before.log,
      ...(session === MENU && saves.peek()),
    };
    show(changes, queue ? [] : events);
    advance(0);
    return true;
  }

  function openGame(game: Game | null): void {
    if (game) accept(pressKey(MENU, 'L', { store: { ...firstSlot, load: () => game } }));
  }

  function replay(): void {
    const game = saves.load(0);
    if (!game) return;
    queue = queueReplay(game);
    const playback = { kind: 'replay', done: 0, total: game.keys.length } as const;
    const session = { screen: 'game', game, afterColon: false } as const;
    show({ session, playback, shown: game.state, log: [] }, [{ type: 'replaying' }]);
    advance(0);
  }

  function saveTo(index: number): void {
    const game = gameOf(store.getState().session);
    const isStored = game !== null && saves.save(index, game);
    show({ overlay: null, ...saves.peek() }, [
      isStored ? { type: 'stored', slot: index + 1 } : { type: 'unsaved', cause: null },
    ]);
  }

  function leaveForNewWorld(): void {
    suspended = store.getState().session;
    accept(pressKey(MENU, 'N'));
  }

  function openSlot(index: number): void {
    const game = saves.load(index);
    // One that could not be read has now been set aside, and the menu must say so.
    if (game) openGame(game);
    else show(saves.peek());
  }

  function pickSeed(): void {
    show({ session: { screen: 'seed', digits: String(host.newSeed() % PICKED_SEEDS) } });
  }

  function toggleCursor(): void {
    const { shown, cursor } = store.getState();
    show({ cursor: shown && !cursor ? activeHero(shown) : null });
  }

  function moveCursor(way: Direction): void {
    const { shown, cursor } = store.getState();
    if (shown && cursor) show({ cursor: stepOnScreen(shown, cursor, way) ?? cursor });
  }

  function run(command: Command): void {
    if (command.type === 'overlay') show({ overlay: command.overlay, ...saves.peek() });
    else if (command.type === 'store') saveTo(command.index);
    else if (command.type === 'open') openSlot(command.index);
    else if (command.type === 'continue') openGame(saves.loadAutosave());
    else if (command.type === 'replay') replay();
    else if (command.type === 'skip') endPlayback([]);
    else if (command.type === 'pick') pickSeed();
    else if (command.type === 'look') toggleCursor();
    else if (command.type === 'moveCursor') moveCursor(command.way);
    else if (command.type === 'go') walkTo(command.to);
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
    const outcome = pressKey(state.session, key, { store: firstSlot });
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

  function open(text: string): 'damaged' | 'newer' | null {
    const reading = parseSave(text);
    if ('fault' in reading) return reading.fault;
    openGame(reading.value);
    return null;
  }

  const resume = (): void => openGame(saves.loadAutosave() ?? saves.load(0));

  return { ...store, press, type, walkTo, advance, resume, open };
}

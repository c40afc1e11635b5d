import {
  activeHero,
  clickCell,
  MENU,
  parseSave,
  pressKey,
  replayOf,
  type Direction,
  type Game,
  type Outcome,
  type Position,
  type SaveStore,
  type Session,
  type State,
} from '@sprout-arcade/byow-core';
import type { Host } from '../../host.js';
import { continuesRun } from '../storage/earlier-runs.js';
import { openSaves } from '../storage/saves.js';
import { commandFor, type Command } from './commands.js';
import type { ByowController, ControllerOptions } from './controller-interface.js';
import { createDisplay, NOTHING_SHOWN } from './display.js';
import { faceOpenGround, turnTo } from './heading.js';
import { messageOf } from './log.js';
import { stepOnScreen } from './orientation.js';
import { queueReplay, queueWalk } from './playback.js';
import { readRunPage } from './run-pages.js';
import { pasteSeed, randomSeed } from './seed-entry.js';
import { gameOf, type ByowEvent, type ByowState } from './state.js';
import { undoMove } from './undo.js';

/** Opens the game at its menu. */
export function createByowController(host: Host, options: ControllerOptions = {}): ByowController {
  const { autosaves = false, isFirstPerson } = options;
  /** News of the games that were displaced, until it is shown. */
  const kept: ByowEvent[] = [];
  const saves = openSaves(host, {
    autosaves,
    onKept: ({ seed }) => kept.push({ type: 'kept', seed }),
  });
  const firstSlot: SaveStore = {
    load: () => saves.load(0),
    save(game) {
      if (!saves.save(0, game)) throw new Error('the storage refused the save');
    },
  };
  const { store, show, setQueue, advance, skip, finishWalk } = createDisplay<
    State,
    ByowEvent,
    ByowState
  >(
    {
      ...NOTHING_SHOWN,
      ...saves.peek(),
      session: MENU,
      overlay: null,
      runPage: { index: 0, runs: [] },
    },
    ({ session }) => gameOf(session)?.state ?? null,
    (event) => messageOf(event) !== null,
  );
  /** The game that was left for a new world. Backing out of the seed screen returns to it. */
  let suspended: Session | null = null;

  /** Continue opens a game that was saved and left, even with no move made, unless that would set it back. */
  function autosaveOnLeaving(game: Game, { playback }: ByowState): void {
    const { autosaved } = saves.peek();
    const staysAsItIs = autosaved && (playback?.kind === 'replay' || continuesRun(autosaved, game));
    if (!staysAsItIs) saves.autosave(game);
  }

  function keepGameInPlay(): void {
    const game = gameOf(suspended ?? store.getState().session);
    if (game) saves.keep(game);
  }

  function accept({ events, beats, ...outcome }: Outcome, isStored = false): boolean {
    const before = store.getState();
    const isArrival = events.some(({ type }) => type === 'descended' || type === 'loaded');
    const session =
      isArrival && isFirstPerson?.() ? faceOpenGround(outcome.session) : outcome.session;
    if (session === before.session && events.length === 0) return false;
    const game = gameOf(session);
    const isNew = events.some(({ type }) => type === 'started' || type === 'loaded');
    if (game && game === gameOf(before.session) && !isNew) {
      // A colon, or a refusal: whatever is on screen stays.
      show({ session }, events);
      return true;
    }

    if (isNew || session === MENU) keepGameInPlay();
    if (isNew) {
      suspended = null;
      saves.retryAutosave();
    }
    // A slot that has only been opened must not displace the game last played.
    if (game && !isStored) saves.autosave(game);
    if (game && isNew) saves.watch(game);
    if (session.screen === 'closed' && session.game) autosaveOnLeaving(session.game, before);
    const queue = beats.length > 1 ? queueWalk(beats) : null;
    setQueue(queue);
    const changes: Partial<ByowState> = {
      session,
      shown: queue ? before.shown : (game?.state ?? null),
      playback: queue && { kind: 'walk' },
      overlay: game && !isNew ? before.overlay : null,
      log: isNew ? [] : before.log,
      ...(session === MENU && saves.peek()),
    };
    show(changes, [...(queue ? [] : events), ...kept.splice(0)]);
    advance(0);
    return true;
  }

  function openGame(game: Game | null, { isStored = true } = {}): void {
    if (game) accept(pressKey(MENU, 'L', { store: { ...firstSlot, load: () => game } }), isStored);
  }

  /** Takes up the game where another tab has played it on to, and says whether there was one. */
  function catchUp(): boolean {
    const { session, playback } = store.getState();
    const mine = playback?.kind === 'replay' ? null : gameOf(session);
    const game = mine && saves.findNewer(mine);
    if (!game) return false;
    saves.watch(game);
    setQueue(null);
    const next = { screen: 'game', game, afterColon: false } as const;
    show({ session: next, shown: game.state, playback: null, overlay: null, log: [] }, [
      { type: 'caughtUp' },
    ]);
    return true;
  }

  function refresh(): void {
    const { session, overlay, runPage } = store.getState();
    if (!catchUp() && (session === MENU || overlay)) showMenu(overlay, runPage.index);
  }

  function showMenu(overlay: ByowState['overlay'], page = 0): void {
    const hasRuns = overlay === 'runs' || overlay === 'delete';
    show({ overlay, ...(hasRuns && { runPage: readRunPage(saves.runs, page) }), ...saves.peek() });
  }

  function deleteRun(name: string): void {
    saves.runs.remove(name);
    showMenu('runs', store.getState().runPage.index);
  }

  function replay(): void {
    const game = saves.load(0);
    if (!game) return;
    saves.watch(game);
    setQueue(queueReplay(replayOf(game), game.keys.length));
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
      ...kept.splice(0),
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
    show({ session: { screen: 'seed', digits: randomSeed(host) } });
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
    if (command.type === 'overlay') showMenu(command.overlay, command.page);
    else if (command.type === 'openRun') openGame(command.run.game, { isStored: false });
    else if (command.type === 'deleteRun') deleteRun(command.run.name);
    else if (command.type === 'store') saveTo(command.index);
    else if (command.type === 'open') openSlot(command.index);
    else if (command.type === 'continue') openGame(saves.loadAutosave());
    else if (command.type === 'replay') replay();
    else if (command.type === 'skip') skip();
    else if (command.type === 'pick') pickSeed();
    else if (command.type === 'look') toggleCursor();
    else if (command.type === 'moveCursor') moveCursor(command.way);
    else if (command.type === 'go') walkTo(command.to);
    else if (command.type === 'undo') accept(undoMove(store.getState().session));
    else leaveForNewWorld();
  }

  function press(key: string): boolean {
    finishWalk();
    // The key was meant for the game as it was shown. Saving and leaving suits any stage of it.
    if (catchUp() && key !== ':') return true;
    const state = store.getState();
    const command = commandFor(state, key);
    if (command === 'ignore') return false;
    if (command !== 'rules') {
      run(command);
      return true;
    }
    const outcome = pressKey(state.session, key, { store: firstSlot });
    const isLoaded = outcome.events[0]?.type === 'loaded';
    if (outcome.session !== MENU || !suspended) return accept(outcome, isLoaded);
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
    if (!overlay && !playback && !catchUp()) accept(clickCell(session, position));
  }

  function face(heading: Direction | 'open'): void {
    finishWalk();
    const { session, playback } = store.getState();
    if (playback || catchUp()) return;
    const turned = heading === 'open' ? faceOpenGround(session) : turnTo(session, heading);
    accept({ session: turned, events: [], beats: [] });
  }

  function open(text: string): 'damaged' | 'newer' | null {
    const reading = parseSave(text);
    if ('fault' in reading) return reading.fault;
    openGame(reading.value, { isStored: false });
    return null;
  }

  const resume = (): void => openGame(saves.loadAutosave() ?? saves.load(0));
  const paste = (text: string): void => void accept(pasteSeed(store.getState().session, text));

  const actions = { press, type, walkTo, paste, face, advance, resume, open, refresh };
  return { ...store, ...actions, dispose: keepGameInPlay };
}

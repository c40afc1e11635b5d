import { MENU, type Game, type Session } from '@sprout-arcade/byow-core';
import { createStore, type Store } from '../../store.js';
import type { StoredGames } from '../storage/saves.js';
import { addToLog } from './log.js';
import type { PlaybackQueue } from './playback.js';
import type { ByowEvent, ByowState } from './state.js';

/** What is on screen, with the walk or replay that is being shown step by step. */
interface Display {
  readonly store: Store<ByowState>;
  /** Applies the result of a key or click. It hides the cursor, and marks earlier log entries as old. */
  readonly show: (changes: Partial<ByowState>, events?: readonly ByowEvent[]) => void;
  /** Sets the steps that `advance` shows. */
  readonly setQueue: (queue: PlaybackQueue | null) => void;
  readonly advance: (elapsedMs: number) => void;
  readonly skip: () => void;
  /** Skips to the end of a walk being shown, and logs all its events. Any input does this first. */
  readonly finishWalk: () => void;
}

/** The game that a session is in, if any. */
export function gameOf(session: Session): Game | null {
  return session.screen === 'game' ? session.game : null;
}

/** A display at the main menu. */
export function createDisplay(stored: StoredGames): Display {
  const [store, setState] = createStore<ByowState>({
    session: MENU,
    events: [],
    shown: null,
    playback: null,
    overlay: null,
    cursor: null,
    log: [],
    runPage: { index: 0, runs: [] },
    ...stored,
  });
  let queue: PlaybackQueue | null = null;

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

  return {
    store,
    show,
    setQueue: (next) => void (queue = next),
    advance,
    skip: () => endPlayback([]),
    finishWalk() {
      while (queue && store.getState().playback?.kind === 'walk') advance(Infinity);
    },
  };
}

import type { Position } from '@sprout-arcade/byow-core';
import { createStore, type Store } from '../../store.js';
import type { Playback, PlaybackQueue } from './playback.js';

const LOG_LENGTH = 40;

/** The event that ends a replay. */
const REPLAYED = { type: 'replayed' } as const;

/** One event in the message log. */
interface LogEntry<Event> {
  readonly id: number;
  readonly event: Event;
  /** Whether the last key or click caused it. */
  readonly isFresh: boolean;
}

/** What is on screen in either mode. A `Moment` is a state of that mode's rules. */
export interface Showing<Moment, Event> {
  /** The events that led to `shown`. */
  readonly events: readonly Event[];
  /** The state to draw, which lags behind the game during a playback. Null outside a game. */
  readonly shown: Moment | null;
  readonly playback: Playback | null;
  /** The cell that the player is looking at by keyboard. Its keys are not recorded in the game. */
  readonly cursor: Position | null;
  /** Oldest first. */
  readonly log: readonly LogEntry<Event>[];
}

/** A screen with no game on it. */
export const NOTHING_SHOWN = {
  events: [],
  shown: null,
  playback: null,
  cursor: null,
  log: [],
} as const;

/** What is on screen, with the walk or replay that is being shown step by step. */
export interface Display<Moment, Event, State> {
  readonly store: Store<State>;
  /** Applies the result of a key or click. It hides the cursor, and marks earlier log entries as old. */
  readonly show: (changes: Partial<State>, events?: readonly Event[]) => void;
  /** Sets the steps that `advance` shows. */
  readonly setQueue: (queue: PlaybackQueue<Moment, Event> | null) => void;
  readonly advance: (elapsedMs: number) => void;
  readonly skip: () => void;
  /** Skips to the end of a walk being shown, and logs all its events. Any input does this first. */
  readonly finishWalk: () => void;
}

interface Typed {
  readonly type: string;
}

/** A log with one more event. A refusal or an undo that repeats takes the place of the last. */
function addToLog<Event extends Typed>(
  log: readonly LogEntry<Event>[],
  event: Event,
): readonly LogEntry<Event>[] {
  const last = log.at(-1);
  const isRepeat =
    (event.type === 'refused' || event.type === 'undone') && last?.event.type === event.type;
  const kept = isRepeat ? log.slice(0, -1) : log.slice(1 - LOG_LENGTH);
  return [...kept, { id: (last?.id ?? 0) + 1, event, isFresh: true }];
}

/** Opens a display. `presentOf` gives the moment that a playback ends at. */
export function createDisplay<
  Moment,
  Event extends Typed,
  State extends Showing<Moment, Event | typeof REPLAYED>,
>(
  initial: State,
  presentOf: (state: State) => Moment | null,
  isLogged: (event: Event | typeof REPLAYED) => boolean,
): Display<Moment, Event, State> {
  const [store, setState] = createStore(initial);
  let queue: PlaybackQueue<Moment, Event> | null = null;

  function tell(state: State, events: State['events']): void {
    setState({ ...state, events, log: events.filter(isLogged).reduce(addToLog, state.log) });
  }

  function show(changes: Partial<State>, events: readonly Event[] = []): void {
    const state: State = { ...store.getState(), cursor: null, ...changes };
    const log = state.log.map((entry) => (entry.isFresh ? { ...entry, isFresh: false } : entry));
    tell({ ...state, log }, events);
  }

  function endPlayback(events: readonly Event[]): void {
    const state = store.getState();
    const all = state.playback?.kind === 'replay' ? [...events, REPLAYED] : events;
    queue = null;
    tell({ ...state, shown: presentOf(state), playback: null }, all);
  }

  function advance(elapsedMs: number): void {
    if (!queue) return;
    const { steps, isOver } = queue.advance(elapsedMs);
    const events = steps.flatMap((step) => step.events);
    const last = steps.at(-1);
    if (isOver) endPlayback(events);
    else if (last)
      tell({ ...store.getState(), shown: last.state, playback: last.playback }, events);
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

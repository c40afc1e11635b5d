import { act } from './rules/actions.js';
import type { State } from './state.js';

/** The key that takes back the last one. */
export const UNDO = 'U';

/** The state after the first `at` keys of a line. */
export interface Checkpoint {
  readonly at: number;
  readonly state: State;
}

/** What it takes to go back. Any earlier state is the nearest checkpoint, played forward. */
export interface History {
  /** How many of the game's keys were played under older rules, and so cannot be played again. */
  readonly start: number;
  /** The keys since `start` that have not been taken back. */
  readonly line: string;
  /** In order. The first is at 0, where undo and replay begin. */
  readonly checkpoints: readonly [Checkpoint, ...Checkpoint[]];
  /** The last few states before the present, oldest first. */
  readonly recent: readonly State[];
}

/** A state, and the way back from it. */
interface Timeline {
  readonly state: State;
  readonly history: History;
}

/** In keys. An undo plays at most this many again, and then not for another `RECENT` undos. */
const CHECKPOINT_GAP = 256;
const RECENT = 32;

/** A history that reaches back no further than a state. */
export function beginHistory(state: State, start = 0): History {
  return { start, line: '', checkpoints: [{ at: 0, state }], recent: [] };
}

/** The recorded keys that still stand, once each undo has cancelled the key before it. */
export function lineOf(keys: string): string {
  const line: string[] = [];
  for (const key of keys) {
    if (key === UNDO) line.pop();
    else line.push(key);
  }
  return line.join('');
}

/** Goes on to the state that a key led to. */
export function extend({ state, history }: Timeline, key: string, next: State): Timeline {
  const line = history.line + key;
  const recent = history.recent.slice(1 - RECENT);
  recent.push(state);
  const checkpoints: History['checkpoints'] =
    line.length % CHECKPOINT_GAP === 0
      ? [...history.checkpoints, { at: line.length, state: next }]
      : history.checkpoints;
  return { state: next, history: { start: history.start, line, checkpoints, recent } };
}

/** Goes back by one key, or gives null at the beginning. */
export function rewind({ history }: Timeline): Timeline | null {
  if (history.line === '') return null;
  const { start, recent } = history;
  const line = history.line.slice(0, -1);
  const [origin, ...later] = history.checkpoints;
  const checkpoints = [origin, ...later.filter(({ at }) => at <= line.length)] as const;
  const previous = recent.at(-1);
  if (previous) {
    return { state: previous, history: { start, line, checkpoints, recent: recent.slice(0, -1) } };
  }

  const { at, state } = checkpoints.at(-1) ?? origin;
  let timeline: Timeline = {
    state,
    history: { start, line: line.slice(0, at), checkpoints, recent },
  };
  for (const key of line.slice(at)) {
    timeline = extend(timeline, key, act(timeline.state, key).at(-1)?.state ?? timeline.state);
  }
  return timeline;
}

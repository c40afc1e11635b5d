/** The key that takes back the last one. */
export const UNDO = 'U';

/** The state after the first `at` keys of a line. */
export interface Checkpoint<State> {
  readonly at: number;
  readonly state: State;
}

/** What undo needs. An earlier state is rebuilt by playing forward from the nearest checkpoint. */
export interface History<State> {
  /** How many of the game's keys were played under older rules, and so cannot be played again. */
  readonly start: number;
  /** The keys since `start` that have not been taken back. */
  readonly line: string;
  /** In order. The first is at 0, where undo and replay begin. */
  readonly checkpoints: readonly [Checkpoint<State>, ...Checkpoint<State>[]];
  /** The last few states before the present, oldest first. */
  readonly recent: readonly State[];
}

/** A state and its history. */
export interface Timeline<State> {
  readonly state: State;
  readonly history: History<State>;
}

/** The keys between checkpoints, and so the most that one undo has to play again. */
const CHECKPOINT_GAP = 256;
/** How many earlier states are kept whole, so that undoing to them replays nothing. */
const RECENT = 32;

/** A history that reaches back no further than a state. */
export function beginHistory<State>(state: State, start = 0): History<State> {
  return { start, line: '', checkpoints: [{ at: 0, state }], recent: [] };
}

/** The recorded keys that are left once each undo has cancelled the key before it. */
export function lineOf(keys: string): string {
  const line: string[] = [];
  for (const key of keys) {
    if (key === UNDO) line.pop();
    else line.push(key);
  }
  return line.join('');
}

/** Records a key, and the state that it led to. */
export function extend<State>(
  { state, history }: Timeline<State>,
  key: string,
  next: State,
): Timeline<State> {
  const line = history.line + key;
  const recent = history.recent.slice(1 - RECENT);
  recent.push(state);
  const checkpoints: History<State>['checkpoints'] =
    line.length % CHECKPOINT_GAP === 0
      ? [...history.checkpoints, { at: line.length, state: next }]
      : history.checkpoints;
  return { state: next, history: { start: history.start, line, checkpoints, recent } };
}

/** Goes back by one key, or gives null at the beginning. `play` gives the state that a key leads to. */
export function rewind<State>(
  { history }: Timeline<State>,
  play: (state: State, key: string) => State,
): Timeline<State> | null {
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
  let timeline: Timeline<State> = {
    state,
    history: { start, line: line.slice(0, at), checkpoints, recent },
  };
  for (const key of line.slice(at)) {
    timeline = extend(timeline, key, play(timeline.state, key));
  }
  return timeline;
}

import { beginHistory, extend, rewind, UNDO, type Timeline } from './history.js';

/** A state, and the events that led to it from the one before. */
export interface BeatOf<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** What the engine needs of a set of rules. A move is one character, and `U` is the engine's own. */
export interface RuleSet<State, Event> {
  /** The beats that a move leads to: none if it has no meaning, and a `refused` event first if it fails. */
  readonly act: (state: State, move: string) => readonly BeatOf<State, Event>[];
  readonly canUndo: (state: State) => boolean;
}

type UndoEvent =
  { readonly type: 'undone' } | { readonly type: 'refused'; readonly reason: 'nothing-to-undo' };

/** What a move led to. There is no `next` if the move is not to be recorded. */
interface Played<State, Event> {
  readonly next?: Timeline<State>;
  readonly beats: readonly BeatOf<State, Event | UndoEvent>[];
}

/** Plays one move, or takes one back. A history is kept only where the rules allow undo. */
export function playMove<State, Event extends { readonly type: string }>(
  { act, canUndo }: RuleSet<State, Event>,
  timeline: Timeline<State>,
  move: string,
): Played<State, Event> {
  const { state, history } = timeline;
  if (move === UNDO) {
    const next = rewind(timeline, (from, key) => act(from, key).at(-1)?.state ?? from);
    return next
      ? { next, beats: [{ state: next.state, events: [{ type: 'undone' }] }] }
      : { beats: [{ state, events: [{ type: 'refused', reason: 'nothing-to-undo' }] }] };
  }

  const beats = act(state, move);
  const last = beats.at(-1);
  if (!last) return { beats };
  const [first] = last.events;
  if (first?.type === 'refused') return { beats: [{ state, events: [first] }] };
  const next = canUndo(state) ? extend(timeline, move, last.state) : { state: last.state, history };
  return { next, beats };
}

/** Plays some moves again, undos and all: first the state that they start from, then each beat. */
export function* replayMoves<State, Event extends { readonly type: string }>(
  rules: RuleSet<State, Event>,
  state: State,
  moves: string,
): Generator<BeatOf<State, Event | UndoEvent> & { done: number; total: number }, void> {
  const total = moves.length;
  let timeline = { state, history: beginHistory(state) };
  yield { state, events: [], done: 0, total };
  for (let done = 1; done <= total; done++) {
    const { next = timeline, beats } = playMove(rules, timeline, moves.charAt(done - 1));
    for (const beat of beats) yield { ...beat, done, total };
    timeline = next;
  }
}

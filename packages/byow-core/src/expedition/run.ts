import type { CharmKind } from '../content/expedition/charms.js';
import { beginHistory, type History } from '../engine/history.js';
import { playMove, replayMoves, type RuleSet } from '../engine/rule-set.js';
import type { Direction } from '../map/direction.js';
import type { Position } from '../world.js';
import type { Refusal, RunEvent } from './events.js';
import { actionOf, moveOf } from './record/log.js';
import { act, type Action } from './rules/actions.js';
import { firstState } from './rules/floors.js';
import { wearCharm } from './rules/gathering.js';
import { beginTurn, endTurn, type Beat } from './rules/turn.js';
import { setupOf, type Setup, type SetupChoices } from './setup.js';
import type { State } from './state.js';

/** The seed that is being aimed, and the cursor. */
export interface Aim {
  /** From 0. */
  readonly slot: number;
  readonly at: Position;
}

/** A whole expedition. It is never changed in place. */
export interface Run {
  readonly setup: Setup;
  /** One character for each action so far, undos included. `actionsOf` reads it. */
  readonly log: string;
  /** The present. Its shape, and the history's, may change in any release. */
  readonly state: State;
  readonly history: History<State>;
  /** The direction at the top of the screen, in which W walks. */
  readonly heading: Direction;
  /** Whether the whole floor is shown, which only a relaxed run allows. */
  readonly showsAll: boolean;
  readonly aim: Aim | null;
}

/** A run after something was done, and the beats that it led to. There are none if no rule was involved. */
export interface Progress {
  readonly run: Run;
  readonly beats: readonly Beat[];
}

/** The most actions that a log holds, which bounds the time to open a link. A run takes about 2,000. */
export const MOST_ACTIONS = 20_000;

const EXPEDITION: RuleSet<State, RunEvent> = {
  act: (state, move) => act(state, actionOf(move)),
  canUndo: ({ setup }) => setup.isRelaxed,
};

/** A run that starts from a state. */
export function runFrom(state: State): Run {
  const { setup } = state;
  const history = beginHistory(state);
  return { setup, log: '', state, history, heading: 'north', showsAll: false, aim: null };
}

/** Starts a run. Throws on a seed, hero or level that does not exist. */
export function createRun(choices: SetupChoices): Run {
  return runFrom(firstState(setupOf(choices)));
}

/**
 * A run that starts with a charm, for measuring what the charm is worth. No setup leads to it, so its
 * saves and links do not replay it.
 */
export function giveCharm({ state }: Run, charm: CharmKind): Run {
  const turn = beginTurn(state);
  wearCharm(turn, charm);
  return runFrom(endTurn(turn).state);
}

/** The progress of something refused: the same run, and one beat that gives the reason. */
export function refused(run: Run, reason: Refusal): Progress {
  return { run, beats: [{ state: run.state, events: [{ type: 'refused', reason }] }] };
}

/** Plays one action, which ends any aiming. One that is refused, or comes after the end, is not logged. */
export function perform(run: Run, action: Action): Progress {
  const move = moveOf(action);
  if (move === null) return refused(run, 'at' in action ? 'out-of-sight' : 'nothing-here');
  if (action.type === 'undo' && !run.setup.isRelaxed) return refused(run, 'not-relaxed');
  // The last place in the log is kept for giving up.
  if (run.log.length >= MOST_ACTIONS - (action.type === 'abandon' ? 0 : 1)) {
    return refused(run, 'log-full');
  }
  const { next, beats } = playMove(EXPEDITION, run, move);
  if (!next) return { run, beats };
  const { state, history } = next;
  return { run: { ...run, log: run.log + move, state, history, aim: null }, beats };
}

/** Every action of a run so far. */
export function actionsOf({ log }: Run): Action[] {
  return Array.from(log, actionOf);
}

/** A beat of a replay, and how many of the actions have been played by its end. */
export interface ReplayBeat extends Beat {
  readonly done: number;
  readonly total: number;
}

/** Plays a run again, undos and all: first its start, then each beat since. */
export function replayOf({ history, log }: Run): Generator<ReplayBeat, void> {
  return replayMoves(EXPEDITION, history.checkpoints[0].state, log);
}

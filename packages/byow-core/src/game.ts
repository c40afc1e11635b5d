import { beginHistory, type History } from './engine/history.js';
import { playMove, replayMoves, type RuleSet } from './engine/rule-set.js';
import { act } from './rules/actions.js';
import type { GameEvent, Refusal } from './rules/events.js';
import { firstState } from './rules/floors.js';
import type { Beat } from './rules/turn.js';
import { findSeedFault, seedError } from './seed.js';
import type { State } from './state.js';
import { checkSize, DEFAULT_SIZE, type Size } from './world.js';

/** A whole game: its seed, keys, present state and history. It is never changed in place. */
export interface Game {
  /** The world's seed, in decimal: it may be too large for a number. */
  readonly seed: string;
  /** Every key since the seed that did something, in capitals. An undo is a key like any other. */
  readonly keys: string;
  readonly state: State;
  /** For undo and replay. Its shape may change in any release. */
  readonly history: History<State>;
}

/** A game after some keys, and the beats that they led to. There are none if nothing happened. */
export interface Progress {
  readonly game: Game;
  readonly beats: readonly Beat[];
}

/** The size that some options ask for. Throws if it is beyond the limits. */
export function sizeOf(options: Partial<Size>): Size {
  const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height } = options;
  checkSize({ width, height });
  return { width, height };
}

/** Starts the game that belongs to a seed. */
export function createGame(seed: bigint | string, options: Partial<Size> = {}): Game {
  const fault = findSeedFault(String(seed));
  if (fault) throw seedError(fault);
  const state = firstState(BigInt(seed), sizeOf(options));
  return { seed: String(BigInt(seed)), keys: '', state, history: beginHistory(state) };
}

/** The progress of a refused key: the same game, and one beat that gives the reason. */
export function refused(game: Game, reason: Refusal): Progress {
  return { game, beats: [{ state: game.state, events: [{ type: 'refused', reason }] }] };
}

const CLASSIC: RuleSet<State, GameEvent> = { act, canUndo: () => true };

/** Plays one key, as it is recorded. A key that means nothing, or is refused, is not recorded. */
export function playKey(game: Game, key: string): Progress {
  const { next, beats } = playMove(CLASSIC, game, key);
  if (!next) return { game, beats };
  const { state, history } = next;
  return { game: { seed: game.seed, keys: game.keys + key, state, history }, beats };
}

/** A beat of a replay, and how many of the keys have been played by its end. */
export interface ReplayBeat extends Beat {
  readonly done: number;
  readonly total: number;
}

/** Plays a game again, undos and all: first where its history begins, then each beat since. */
export function replayOf({ keys, history }: Game): Generator<ReplayBeat, void> {
  return replayMoves(CLASSIC, history.checkpoints[0].state, keys.slice(history.start));
}

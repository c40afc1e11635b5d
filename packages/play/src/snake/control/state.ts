import type { Direction, Plan } from '@sprout-arcade/snake-core';
import {
  WAYS,
  type Ghost,
  type Playback,
  type RecordProblem,
  type Round,
  type RoundEvent,
  type Verdict,
  type WayOut,
} from '@sprout-arcade/snake-core/ways';
import type { Best } from '../storage/bests.js';
import type { HighScore } from '../storage/high-scores.js';
import type { SnakeSettings } from '../storage/settings.js';
import type { SnakeSetup, WayChoice } from './setup.js';

/** Who steers. */
type Mode = 'manual' | 'automatic' | 'replay';

/** A page that lists games to start. */
export type MenuName = 'ways' | 'gardens' | 'duel' | 'race';

/** A page of its own over the game. */
type Sheet = MenuName | 'options' | 'scores' | 'share';

/** Something that the player asks for, by key, button or swipe. */
export type SnakeIntent =
  | {
      readonly type: 'start';
      readonly mode: Exclude<Mode, 'replay'>;
      /** Whether a person first gets a countdown, to move their hand to the controls. */
      readonly countsDown?: boolean;
      /** Without it, a person plays the same way as last time, against the same ghost. */
      readonly choice?: WayChoice;
      readonly ghost?: 'best' | 'planner';
    }
  /** `snake` matters only where two people play. */
  | { readonly type: 'turn'; readonly direction: Direction; readonly snake?: number }
  | { readonly type: 'shift-speed'; readonly notches: number }
  | { readonly type: 'choose'; readonly changes: Partial<SnakeSettings> }
  | { readonly type: 'show'; readonly sheet: Sheet | null }
  | { readonly type: 'seek'; readonly move: number }
  | { readonly type: 'skip'; readonly unit: 'move' | 'apple' | 'game'; readonly by: -1 | 1 }
  | { readonly type: 'pause' | 'resume' | 'step' | 'undo' | 'leave' }
  | { readonly type: 'watch-replay' | 'save-replay' | 'race-replay' | 'learn' | 'take-over' };

/** A game part of the way through the animation of a move. */
export interface SnakeScene {
  readonly round: Round;
  /** The game one move earlier, or `round` itself when nothing is in motion. */
  readonly previous: Round;
  /** How far the picture has come from `previous` to `round`, from 0 to 1. */
  readonly progress: number;
}

/** Another game from the same seed, which moves in step with the player's. */
export interface Race {
  readonly against: 'best' | 'planner' | 'replay';
  readonly ghost: Ghost;
  /** How its game ends. It is null for the planner on a lawn, which is still playing. */
  readonly end: Round | null;
}

/** A recorded game that is on show. */
export interface Watched {
  readonly playback: Playback;
  readonly verdict: Verdict;
  readonly score: number;
}

/** Something that just happened. Its `id` tells it from a like event on the same cell. */
export type Flash = RoundEvent & { readonly id: number };

/** Why a replay could not be opened, saved or linked to, or a way out not be shown. */
export type SnakeProblem = RecordProblem | { readonly code: 'no-link' | 'no-way-out' };

/** The game on the board, and what is known about it. */
export interface ShownGame extends SnakeScene {
  /** `ready` waits for a direction, with nothing over the board. A puzzle is played in it. */
  readonly phase: 'title' | 'ready' | 'countdown' | 'playing' | 'paused' | 'over';
  readonly mode: Mode;
  /** The game that was started last, which a replay need not be. */
  readonly setup: SnakeSetup;
  /** The move on which each apple was eaten. A replay also knows those to come. */
  readonly meals: readonly number[];
  readonly plan: Plan | null;
  readonly watched: Watched | null;
  readonly race: Race | null;
  /** The ghost's game after as many moves as `round` and `previous`. */
  readonly ghost: Omit<SnakeScene, 'progress'> | null;
  /** A way out, for as long as the snake keeps to it. */
  readonly escape: WayOut | null;
  /** The events of the latest move that had any. */
  readonly flashes: readonly Flash[];
  /** The move on which they happened. */
  readonly flashedAt: number;
  /** The lowest speed at which a move was made, which is the one that the score counts for. */
  readonly slowest: number | null;
  readonly isRecord: boolean;
}

/** All that a view of Sprouthon shows. */
export interface SnakeState extends ShownGame {
  readonly settings: SnakeSettings;
  readonly scores: readonly HighScore[];
  readonly bests: readonly Best[];
  readonly sheet: Sheet | null;
  /** What follows the address of Sprouthon's page in a link to this game, for the `share` sheet. */
  readonly link: string;
  /** The time left of the countdown. */
  readonly waitMs: number;
  readonly problem: SnakeProblem | null;
}

/** A game with nothing in motion. */
export function stillScene(round: Round): SnakeScene {
  return { round, previous: round, progress: 1 };
}

/** The present mode's speed, in moves a second. */
export function speedOf({ settings, mode }: SnakeState): number {
  return settings[`${mode}Speed`];
}

/** Whether time matters, so that the controller needs frames. */
export function isRunning({ phase }: SnakeState): boolean {
  return phase === 'playing' || phase === 'countdown';
}

/** Whether a person's turns count just now. */
export function isSteering(state: SnakeState): boolean {
  return state.mode === 'manual' && (isRunning(state) || state.phase === 'ready');
}

/** Whether an autopilot's game is under way, running or paused. */
export function isPiloted({ mode, phase }: SnakeState): boolean {
  return mode === 'automatic' && phase !== 'over';
}

/** Whether the game is played a move at a time. */
export function isPuzzle({ mode, setup, settings }: SnakeState): boolean {
  return mode === 'manual' && settings.puzzle && WAYS[setup.way].allowsUndo;
}

/** Whether two people steer a snake each. */
export function hasTwoPlayers({ mode, setup }: SnakeState): boolean {
  return mode === 'manual' && WAYS[setup.way].snakes > 1 && setup.rival === undefined;
}

/** How many moves the replay on show has in all. */
export function lengthOf({ watched }: SnakeState): number {
  return watched?.playback.moves[0].length ?? 0;
}

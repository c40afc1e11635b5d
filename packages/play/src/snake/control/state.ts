import type { Direction, Game, Plan, ReplayProblem } from '@sprout-arcade/snake-core';
import type { HighScore } from '../storage/high-scores.js';
import type { SnakeSettings } from '../storage/settings.js';
import type { SnakeSetup } from './setup.js';

/** Who steers. */
type Mode = 'manual' | 'automatic' | 'replay';

/** A page of its own over the game. */
type Sheet = 'options' | 'scores';

/** Something that the player asks for, by key, button or swipe. */
export type SnakeIntent =
  | {
      readonly type: 'start';
      readonly mode: Exclude<Mode, 'replay'>;
      /** Whether a person first gets a countdown, to move their hand to the controls. */
      readonly countsDown?: boolean;
    }
  | { readonly type: 'turn'; readonly direction: Direction }
  | { readonly type: 'shift-speed'; readonly notches: number }
  | { readonly type: 'choose'; readonly changes: Partial<SnakeSettings> }
  | { readonly type: 'show'; readonly sheet: Sheet | null }
  | { readonly type: 'seek'; readonly move: number }
  | { readonly type: 'skip'; readonly unit: 'move' | 'apple' | 'game'; readonly by: -1 | 1 }
  | { readonly type: 'pause' | 'resume' | 'step' | 'leave' | 'watch-replay' | 'save-replay' };

/** A game part of the way through the animation of a move. */
export interface SnakeScene {
  readonly game: Game;
  /** The game one move earlier, or `game` itself when nothing is in motion. */
  readonly previous: Game;
  /** How far the picture has come from `previous` to `game`, from 0 to 1. */
  readonly progress: number;
}

/** The game on the board, and what is known about it. */
export interface ShownGame extends SnakeScene {
  readonly phase: 'title' | 'countdown' | 'playing' | 'paused' | 'over';
  readonly mode: Mode;
  /** The game that was started last, which a replay need not be. */
  readonly setup: SnakeSetup;
  /** The move on which each apple was eaten. A replay also knows those to come. */
  readonly meals: readonly number[];
  readonly plan: Plan | null;
  /** How many moves a replay has in all. */
  readonly length: number;
  /** The lowest speed at which a move was made, which is the one that the score counts for. */
  readonly slowest: number | null;
  readonly isRecord: boolean;
}

/** All that a view of Sprouthon shows. */
export interface SnakeState extends ShownGame {
  readonly settings: SnakeSettings;
  readonly scores: readonly HighScore[];
  readonly sheet: Sheet | null;
  /** The time left of the countdown. */
  readonly waitMs: number;
  /** Why the last replay could not be opened or saved. */
  readonly problem: ReplayProblem | null;
}

/** A game with nothing in motion. */
export function stillScene(game: Game): SnakeScene {
  return { game, previous: game, progress: 1 };
}

/** The present mode's speed, in moves a second. */
export function speedOf({ settings, mode }: SnakeState): number {
  return settings[`${mode}Speed`];
}

/** Whether time matters, so that the controller needs frames. */
export function isRunning({ phase }: SnakeState): boolean {
  return phase === 'playing' || phase === 'countdown';
}

/** Whether an autopilot's game is under way, running or paused. */
export function isPiloted({ mode, phase }: SnakeState): boolean {
  return mode === 'automatic' && phase !== 'over';
}

/** Whether the game ended against a wall or the body. */
export function hasCrashed({ status }: Game): boolean {
  return status === 'hit-wall' || status === 'hit-body';
}

import type { Direction, Game } from '@sprout-arcade/snake-core';

/** Who steers. */
export type Mode = 'manual' | 'automatic';

/** Something that the player asks for, by key, button or swipe. */
export type SnakeIntent =
  | { readonly type: 'start'; readonly mode: Mode }
  | { readonly type: 'turn'; readonly direction: Direction }
  | { readonly type: 'shift-speed'; readonly notches: number }
  | { readonly type: 'pause' | 'resume' };

/** A game caught between two moves. */
export interface Scene {
  readonly game: Game;
  /** The game one move earlier, or `game` itself before the first move. */
  readonly previous: Game;
  /** How far the picture has come from `previous` to `game`, from 0 to 1. */
  readonly progress: number;
}

/** All that a view of Sprouthon shows. */
export interface SnakeState extends Scene {
  readonly phase: 'title' | 'playing' | 'paused' | 'over';
  readonly mode: Mode;
  /** Moves a second. */
  readonly speed: number;
}

/** A game with nothing in motion. */
export function stillScene(game: Game): Scene {
  return { game, previous: game, progress: 1 };
}

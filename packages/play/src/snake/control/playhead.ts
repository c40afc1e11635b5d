import { createTicker } from '../../ticker.js';
import type { MoveSource } from './move-source.js';
import { stillScene, type SnakeScene } from './state.js';

/** Turns passing time into a source's moves, and into the picture between them. */
export interface Playhead {
  /** Makes the moves that fall due, and gives the scene that follows `scene`. */
  readonly advance: (
    source: MoveSource,
    scene: SnakeScene,
    elapsedMs: number,
    speed: number,
  ) => SnakeScene;
  /** Forgets the part of a move that has passed. */
  readonly reset: () => void;
}

/** A playhead at the start of a move. */
export function createPlayhead(): Playhead {
  const ticker = createTicker();

  function advance(
    source: MoveSource,
    scene: SnakeScene,
    elapsedMs: number,
    speed: number,
  ): SnakeScene {
    let { previous } = scene;
    for (let due = ticker.advance(elapsedMs, speed); due > 0; due--) {
      const before = source.game();
      // A move that cannot be made yet is not made up for later, or the snake would jump.
      if (!source.move() || source.game().status !== 'playing') return stillScene(source.game());
      previous = before;
    }
    return { game: source.game(), previous, progress: ticker.progress() };
  }

  return { advance, reset: ticker.reset };
}

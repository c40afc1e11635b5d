import { createTicker } from '../ticker.js';
import type { Run } from './run.js';
import { stillScene, type Scene } from './state.js';

/** Turns passing time into a run's moves, and into the picture between them. */
export interface Playhead {
  /** Makes the moves that fall due, and gives the scene that follows `scene`. */
  readonly advance: (run: Run, scene: Scene, elapsedMs: number, speed: number) => Scene;
  /** Forgets the part of a move that has passed. */
  readonly reset: () => void;
}

/** A playhead with no time owed. */
export function createPlayhead(): Playhead {
  const ticker = createTicker();

  function advance(run: Run, scene: Scene, elapsedMs: number, speed: number): Scene {
    let { previous } = scene;
    for (let due = ticker.advance(elapsedMs, speed); due > 0; due--) {
      const before = run.game();
      // A move that cannot be made is dropped, not owed: the game must not lurch to catch up.
      if (!run.move() || run.game().status !== 'playing') return stillScene(run.game());
      previous = before;
    }
    return { game: run.game(), previous, progress: ticker.progress() };
  }

  return { advance, reset: ticker.reset };
}

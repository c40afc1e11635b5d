import { eventsBetween, type RoundEvent } from '@sprout-arcade/snake-core/ways';
import { createTicker } from '../../ticker.js';
import type { MoveSource } from './move-source.js';
import { stillScene, type SnakeScene } from './state.js';

/** The top speed, in moves a second, at which events are seen and heard. Above it they would blur. */
const FASTEST_NOTICED = 30;

/** A scene, and what happened on the way to it. */
export interface Advance {
  readonly scene: SnakeScene;
  readonly events: readonly RoundEvent[];
}

/** Turns passing time into a source's moves, and into the picture between them. */
export interface Playhead {
  /** Makes the moves that fall due, and gives the scene that follows `scene`. */
  readonly advance: (
    source: MoveSource,
    scene: SnakeScene,
    elapsedMs: number,
    speed: number,
  ) => Advance;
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
  ): Advance {
    const events: RoundEvent[] = [];
    let { previous } = scene;
    for (let due = ticker.advance(elapsedMs, speed); due > 0; due--) {
      previous = source.round();
      const hasMoved = source.move();
      const round = source.round();
      if (hasMoved && (speed <= FASTEST_NOTICED || round.status === 'crashed')) {
        events.push(...eventsBetween(previous, round));
      }
      // A move that cannot be made yet is not made up for later, or the snake would jump.
      if (!hasMoved || round.status !== 'playing') return { scene: stillScene(round), events };
    }
    return { scene: { round: source.round(), previous, progress: ticker.progress() }, events };
  }

  return { advance, reset: ticker.reset };
}

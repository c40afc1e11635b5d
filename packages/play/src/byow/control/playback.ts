import { replayOf, type Beat, type Game } from '@sprout-arcade/byow-core';
import { createTicker } from '../../ticker.js';
import type { Playback } from './state.js';

/** A beat, and how far its playback has got. */
interface PlaybackStep extends Beat {
  readonly playback: Playback;
}

/** Beats waiting to be shown. The rules have already run, so the clock cannot affect the game. */
export interface PlaybackQueue {
  /** The steps that are due after some more time, and whether they are the last. The first is due at once. */
  readonly advance: (elapsedMs: number) => {
    readonly steps: PlaybackStep[];
    readonly isOver: boolean;
  };
}

/** In beats a second. */
const WALK_RATE = 30;
const SLOWEST_REPLAY_RATE = 10;

/** A replay goes faster the longer it is, so that one of a whole run takes about a minute. */
const REPLAY_RATE_PER_KEY = 1 / 16;

function createQueue(source: Iterator<PlaybackStep, void>, rate: number): PlaybackQueue {
  const ticker = createTicker();
  let next = source.next();
  let due = 1;
  return {
    advance(elapsedMs) {
      const steps: PlaybackStep[] = [];
      for (due += ticker.advance(elapsedMs, rate); due > 0 && !next.done; due--) {
        steps.push(next.value);
        next = source.next();
      }
      return { steps, isOver: next.done === true };
    },
  };
}

/** Shows some beats one after another. */
export function queueWalk(beats: readonly Beat[]): PlaybackQueue {
  const steps = beats.map((beat): PlaybackStep => ({ ...beat, playback: { kind: 'walk' } }));
  return createQueue(steps.values(), WALK_RATE);
}

/** Shows a whole game again, working out each beat only as it falls due. */
export function queueReplay(game: Game): PlaybackQueue {
  function* steps(): Generator<PlaybackStep, void> {
    for (const { state, events, done, total } of replayOf(game)) {
      yield { state, events, playback: { kind: 'replay', done, total } };
    }
  }
  return createQueue(
    steps(),
    Math.max(SLOWEST_REPLAY_RATE, game.keys.length * REPLAY_RATE_PER_KEY),
  );
}

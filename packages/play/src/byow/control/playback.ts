import { createTicker } from '../../ticker.js';

/** What is being shown step by step. The game itself is already at the end of it. */
export type Playback =
  | { readonly kind: 'walk' }
  | { readonly kind: 'replay'; readonly done: number; readonly total: number };

/** A state of either mode's rules, and the events that led to it. */
interface Beat<Moment, Event> {
  readonly state: Moment;
  readonly events: readonly Event[];
}

/** A beat, and how far its playback has got. */
interface PlaybackStep<Moment, Event> extends Beat<Moment, Event> {
  readonly playback: Playback;
}

/** Beats waiting to be shown. The rules have already run, so the clock cannot affect the game. */
export interface PlaybackQueue<Moment, Event> {
  /** The steps that are due after some more time, and whether they are the last. The first is due at once. */
  readonly advance: (elapsedMs: number) => {
    readonly steps: PlaybackStep<Moment, Event>[];
    readonly isOver: boolean;
  };
}

/** In beats a second. */
const WALK_RATE = 30;
const SLOWEST_REPLAY_RATE = 10;

/** A replay goes faster the longer it is, so that one of a whole run takes about a minute. */
const REPLAY_RATE_PER_KEY = 1 / 16;

function createQueue<Moment, Event>(
  source: Iterator<PlaybackStep<Moment, Event>, void>,
  rate: number,
): PlaybackQueue<Moment, Event> {
  const ticker = createTicker();
  let next = source.next();
  let due = 1;
  return {
    advance(elapsedMs) {
      const steps: PlaybackStep<Moment, Event>[] = [];
      for (due += ticker.advance(elapsedMs, rate); due > 0 && !next.done; due--) {
        steps.push(next.value);
        next = source.next();
      }
      return { steps, isOver: next.done === true };
    },
  };
}

/** Shows some beats one after another. */
export function queueWalk<Moment, Event>(
  beats: readonly Beat<Moment, Event>[],
): PlaybackQueue<Moment, Event> {
  const steps = beats.map((beat) => ({ ...beat, playback: { kind: 'walk' } as const }));
  return createQueue(steps.values(), WALK_RATE);
}

/** Shows a whole game of `length` moves again, working out each beat only as it falls due. */
export function queueReplay<Moment, Event>(
  beats: Iterable<Beat<Moment, Event> & { readonly done: number; readonly total: number }>,
  length: number,
): PlaybackQueue<Moment, Event> {
  function* steps(): Generator<PlaybackStep<Moment, Event>, void> {
    for (const { state, events, done, total } of beats) {
      yield { state, events, playback: { kind: 'replay', done, total } };
    }
  }
  return createQueue(steps(), Math.max(SLOWEST_REPLAY_RATE, length * REPLAY_RATE_PER_KEY));
}

import { replayOf, type Beat, type Game } from '@sprout-arcade/byow-core';
import { createTicker } from '../ticker.js';
import type { Playback } from './state.js';

/** A beat, and how far its playback has got. */
interface Shot extends Beat {
  readonly playback: Playback;
}

/** Beats waiting to be shown. The clock paces only the showing: the rules have already run. */
export interface Film {
  /** The beats that fall due in the next while, the first of them at once; and whether that is all. */
  readonly advance: (elapsedMs: number) => { readonly shots: Shot[]; readonly isOver: boolean };
}

/** In beats a second. */
const WALK_RATE = 30;
const SLOWEST_REPLAY_RATE = 10;

/** A replay goes faster the longer it is, so that one of a whole run takes about a minute. */
const REPLAY_RATE_PER_KEY = 1 / 16;

function createFilm(source: Iterator<Shot, void>, rate: number): Film {
  const ticker = createTicker();
  let next = source.next();
  let owed = 1;
  return {
    advance(elapsedMs) {
      const shots: Shot[] = [];
      for (owed += ticker.advance(elapsedMs, rate); owed > 0 && !next.done; owed--) {
        shots.push(next.value);
        next = source.next();
      }
      return { shots, isOver: next.done === true };
    },
  };
}

/** Shows some beats one after another. */
export function filmWalk(beats: readonly Beat[]): Film {
  const shots = beats.map((beat): Shot => ({ ...beat, playback: { kind: 'walk' } }));
  return createFilm(shots.values(), WALK_RATE);
}

/** Shows a whole game again, working out each beat only as it falls due. */
export function filmReplay(game: Game): Film {
  function* shots(): Generator<Shot, void> {
    for (const { state, events, done, total } of replayOf(game)) {
      yield { state, events, playback: { kind: 'replay', done, total } };
    }
  }
  return createFilm(shots(), Math.max(SLOWEST_REPLAY_RATE, game.keys.length * REPLAY_RATE_PER_KEY));
}

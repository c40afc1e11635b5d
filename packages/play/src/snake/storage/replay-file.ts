import {
  REPLAY_LIMITS,
  stringifyReplay,
  type Replay,
  type ReplayProblem,
} from '@sprout-arcade/snake-core';
import { writeReplay } from '@sprout-arcade/snake-core/ways';
import { localTime } from '../control/setup.js';

/** A replay on its way to the player's disk. */
export interface ReplayFile {
  readonly name: string;
  readonly text: string;
}

/** A replay as a file named by the moment of saving, or the limit that it breaks. */
export function replayFileOf(
  replay: Replay,
  seed: number | null,
  now: number,
): ReplayFile | ReplayProblem {
  const limit = REPLAY_LIMITS.moves;
  if (replay.moves.length > limit) return { code: 'too-long', limit };
  const moment = localTime(now).replace('T', '-').replaceAll(':', '');
  const { board, edges = 'walls', moves } = replay;
  const text =
    seed === null
      ? stringifyReplay(replay)
      : writeReplay({ setup: { way: 'standard', board, edges, seed }, moves: [moves] });
  return { name: `sprouthon-${moment}.json`, text };
}

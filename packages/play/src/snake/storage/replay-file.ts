import {
  REPLAY_LIMITS,
  stringifyReplay,
  type Replay,
  type ReplayProblem,
} from '@sprout-arcade/snake-core';
import { localTime } from '../control/setup.js';

/** A replay on its way to the player's disk. */
export interface ReplayFile {
  readonly name: string;
  readonly text: string;
}

/** A replay as a file named by the moment of saving, or the limit that it breaks. */
export function replayFileOf(replay: Replay, now: number): ReplayFile | ReplayProblem {
  const limit = REPLAY_LIMITS.moves;
  if (replay.moves.length > limit) return { code: 'too-long', limit };
  const moment = localTime(now).replace('T', '-').replaceAll(':', '');
  return { name: `sprouthon-${moment}.json`, text: stringifyReplay(replay) };
}

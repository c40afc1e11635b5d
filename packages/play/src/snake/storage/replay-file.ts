import { REPLAY_LIMITS, type ReplayProblem } from '@sprout-arcade/snake-core';
import {
  LINK_LIMIT,
  readLink,
  readReplay,
  writeLink,
  writeReplay,
  type GameRecord,
  type RecordReading,
  type Verdict,
} from '@sprout-arcade/snake-core/ways';
import { localTime } from '../control/setup.js';

/** A replay on its way to the player's disk. */
export interface ReplayFile {
  readonly name: string;
  readonly text: string;
}

/** What stands between the address of Sprouthon's page and a game's code. */
export const LINK_MARK = '#replay=';

/** A game as a file named by the moment of saving, or why it cannot be one. */
export function replayFileOf(
  record: GameRecord,
  now: number,
  verdict?: Verdict,
): ReplayFile | ReplayProblem {
  const limit = REPLAY_LIMITS.moves;
  if (record.moves[0].length > limit) return { code: 'too-long', limit };
  // Saving it would list the seed's apples, and so pass off a changed file as a verified one.
  if (verdict === 'other-apples') return { code: 'bad-field', field: 'apples' };
  const moment = localTime(now).replace('T', '-').replaceAll(':', '');
  return { name: `sprouthon-${moment}.json`, text: writeReplay(record) };
}

/** The end of a link to a game, or null if a link cannot hold it. */
export function linkTo(record: GameRecord): string | null {
  const code = writeLink(record);
  return code && LINK_MARK + code;
}

/** Mail breaks a link over lines, quotes it, and adds words after it. Its checksum shows where it ends. */
function readCodeIn(text: string): RecordReading {
  const code = text.replace(/[^\w.-]/g, '');
  for (const end of code.slice(0, LINK_LIMIT).matchAll(/\.[\da-z]{4}/g)) {
    const reading = readLink(code.slice(0, end.index + end[0].length));
    if (reading.ok) return reading;
  }
  return readLink(code);
}

/** Reads a replay file's text, a link's code, or a text that holds a link. */
export function readGame(text: string): RecordReading {
  const mark = text.indexOf(LINK_MARK);
  if (mark < 0 && !/^\s*\d+\./.test(text)) return readReplay(text);
  return readCodeIn(text.slice(mark < 0 ? 0 : mark + LINK_MARK.length));
}

import {
  FIELD_CHECKS,
  FORMAT,
  parseJson,
  parseReplay,
  refuse,
  REPLAY_LIMITS,
  shortenRuns,
} from '../../replay-file.js';
import type { Replay } from '../../replay.js';
import { createPlayback, type GameRecord, type Playback } from '../playback.js';
import { plainSeed, readRecord, recordIn, type RecordReading } from './reading.js';

/**
 * A standard game is written as version 1, whose readers ignore the seed and play the listed apples.
 * They would play any other way by the wrong rules, so those are version 2, which they refuse.
 */
const VERSION_OF_WAYS = 2;

/** Every apple of a standard game, in order. */
function applesOf({ meals, at }: Playback): Replay['apples'] {
  return [0, ...meals].flatMap((move) => at(move).apples.map(({ x, y }) => [x, y] as const));
}

/** A game as one line of JSON. Only one within `REPLAY_LIMITS` can be read back. */
export function writeReplay(record: GameRecord): string {
  const { way, garden, board, edges, seed, rival, practice } = record.setup;
  const [moves, secondMoves] = record.moves.map(shortenRuns);
  const isStandard = way === 'standard';
  const exact = seed === null ? undefined : plainSeed(seed);
  const lawn = {
    cols: board.cols,
    rows: board.rows,
    edges,
    seed: typeof exact === 'bigint' ? String(exact) : exact,
  };
  const fields = {
    format: FORMAT,
    ...(isStandard ? { version: 1 } : { version: VERSION_OF_WAYS, way }),
    ...(way === 'garden' ? { garden } : lawn),
    rival: secondMoves === undefined ? undefined : rival,
    ...(practice && { practice }),
    moves,
    secondMoves,
    apples: isStandard ? applesOf(createPlayback(record)) : undefined,
  };
  return `${JSON.stringify(fields)}\n`;
}

function readUnseeded(text: string): RecordReading {
  const reading = parseReplay(text);
  if (!reading.ok) return reading;
  const { replay, meals } = reading.timeline;
  const { board, edges = 'walls', moves } = replay;
  // Spare apples are dropped, since one left over would stop a full board from being a win.
  const dealt = Math.min(meals.length + 1, board.cols * board.rows - 1);
  const apples = replay.apples.slice(0, dealt).map(([x, y]) => ({ x, y }));
  return readRecord(
    { setup: { way: 'standard', board, edges, seed: null, apples }, moves: [moves] },
    'no-seed',
  );
}

/** Plays a standard game against its seed's apples, and compares them with those that it lists. */
function readListed(record: GameRecord, listed: Replay['apples']): RecordReading {
  const whole = readRecord(record, 'verified');
  // With other apples the moves may crash early, and then the game is read as far as the crash.
  const played =
    !whole.ok && whole.problem.code === 'broken'
      ? readRecord(
          { ...record, moves: [record.moves[0].slice(0, whole.problem.move - 1)] },
          'verified',
        )
      : whole;
  if (!played.ok) return played;
  const agrees = applesOf(played.playback).every(
    ([x, y], index) => listed[index]?.[0] === x && listed[index][1] === y,
  );
  return agrees ? whole : { ...played, verdict: 'other-apples' };
}

/** Reads a file of any version, checks every move against the rules, and works out its score. */
export function readReplay(text: string): RecordReading {
  const limit = REPLAY_LIMITS.characters;
  if (text.length > limit) return refuse({ code: 'too-large', limit });
  const data = parseJson(text);
  if (data?.format !== FORMAT) return refuse({ code: 'not-a-replay' });
  const { version, seed = null, apples } = data;
  // The first version's reader also names what is wrong with a version that is neither.
  if (version !== VERSION_OF_WAYS && (version !== 1 || seed === null)) return readUnseeded(text);

  const record = recordIn(version === 1 ? { ...data, way: 'standard' } : data);
  if ('problem' in record) return record;
  if (record.setup.way !== 'standard' || apples === undefined)
    return readRecord(record, 'verified');
  if (!FIELD_CHECKS.apples(apples)) return refuse({ code: 'bad-field', field: 'apples' });
  return readListed(record, apples as Replay['apples']);
}

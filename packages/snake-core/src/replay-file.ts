import { EDGES, type Edges } from './game.js';
import { BrokenReplay, createTimeline, type Replay, type Timeline } from './replay.js';

/** What every replay file calls itself, whatever its version. */
export const FORMAT = 'sprouthon-replay';
const VERSION = 1;

/** The most that `parseReplay` accepts: a file's length, a board's side, and a game's moves. */
export const REPLAY_LIMITS = Object.freeze({ characters: 1_000_000, side: 30, moves: 500_000 });

/** Why some text is not a replay that can be played. */
export type ReplayProblem =
  | { readonly code: 'not-a-replay' | 'newer' }
  | { readonly code: 'too-large' | 'too-wide' | 'too-long'; readonly limit: number }
  | { readonly code: 'bad-field'; readonly field: string }
  | { readonly code: 'broken'; readonly move: number };

/** A replay ready to watch, or the reason why not. */
export type ReplayReading =
  | { readonly ok: true; readonly timeline: Timeline }
  | { readonly ok: false; readonly problem: ReplayProblem };

interface ReplayFields extends Pick<Replay, 'apples'> {
  readonly version: number;
  readonly cols: number;
  readonly rows: number;
  readonly edges: Edges;
  /** A letter followed by a number stands for that many: `L3U` is `LLLU`. */
  readonly moves: string;
}

const isSide = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 2;
const isCell = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

/** Whether each field of a version 1 file is well formed. */
export const FIELD_CHECKS: Readonly<Record<keyof ReplayFields, (value: unknown) => boolean>> = {
  version: (value) => value === VERSION,
  cols: isSide,
  rows: isSide,
  edges: (value) => EDGES.includes(value as Edges),
  moves: (value) => typeof value === 'string' && !/^\d|[^LURD\d]|\D0/.test(value),
  apples: (value) => Array.isArray(value) && value.every(isCell),
};

/** Moves as a file holds them, with a number for each run of three or more. */
export function shortenRuns(moves: string): string {
  return moves.replace(/L{3,}|U{3,}|R{3,}|D{3,}/g, (run) => `${run.charAt(0)}${run.length}`);
}

/** A file's moves with one letter for each, or null if they are more than a replay may hold. */
export function expandRuns(runs: string): string | null {
  let moves = '';
  for (const [run] of runs.matchAll(/\D\d*/g)) {
    const count = Number(run.slice(1) || 1);
    if (moves.length + count > REPLAY_LIMITS.moves) return null;
    moves += run.charAt(0).repeat(count);
  }
  return moves;
}

/** A replay as one line of JSON. Only one within `REPLAY_LIMITS` can be read back. */
export function stringifyReplay({ board, edges = 'walls', moves, apples }: Replay): string {
  const runs = shortenRuns(moves);
  const { cols, rows } = board;
  const fields: ReplayFields = { version: VERSION, cols, rows, edges, moves: runs, apples };
  return `${JSON.stringify({ format: FORMAT, ...fields })}\n`;
}

/** A reading that failed. */
export function refuse<const Problem>(problem: Problem): { ok: false; problem: Problem } {
  return { ok: false, problem };
}

/** The value in some JSON, or null if it is not JSON. */
export function parseJson(text: string): Readonly<Record<string, unknown>> | null {
  try {
    return JSON.parse(text) as Record<string, unknown> | null;
  } catch {
    return null;
  }
}

function playFields({ cols, rows, edges, moves: runs, apples }: ReplayFields): ReplayReading {
  const limits = REPLAY_LIMITS;
  if (Math.max(cols, rows) > limits.side) return refuse({ code: 'too-wide', limit: limits.side });

  const moves = expandRuns(runs);
  if (moves === null) return refuse({ code: 'too-long', limit: limits.moves });

  try {
    return { ok: true, timeline: createTimeline({ board: { cols, rows }, edges, moves, apples }) };
  } catch (error) {
    if (error instanceof BrokenReplay) return refuse({ code: 'broken', move: error.move });
    throw error;
  }
}

/** Reads text from anywhere, and checks every move and apple against the rules. */
export function parseReplay(text: string): ReplayReading {
  const limit = REPLAY_LIMITS.characters;
  if (text.length > limit) return refuse({ code: 'too-large', limit });
  const data = parseJson(text);
  if (data?.format !== FORMAT) return refuse({ code: 'not-a-replay' });
  if (typeof data.version === 'number' && data.version > VERSION) return refuse({ code: 'newer' });

  const [field] = Object.entries(FIELD_CHECKS).find(([name, fits]) => !fits(data[name])) ?? [];
  return field ? refuse({ code: 'bad-field', field }) : playFields(data as unknown as ReplayFields);
}

import type { Seed } from '@sprout-arcade/random';
import {
  expandRuns,
  FIELD_CHECKS,
  refuse,
  REPLAY_LIMITS,
  type ReplayProblem,
} from '../../replay-file.js';
import { BrokenReplay } from '../../replay.js';
import type { Edges } from '../../game.js';
import { GARDENS, gardenSetup } from '../gardens/gardens.js';
import { createPlayback, type GameRecord, type Playback } from '../playback.js';
import { RIVALS, WAY_NAMES, type Rival, type Setup, type WayName } from '../round.js';
import { WAYS } from '../ways.js';

/** Whether a game's apples are its seed's, or its garden's. `verified` means legal, and no more. */
export type Verdict = 'verified' | 'no-seed' | 'other-apples';

/** Why a file or a link is not a game that can be played. */
export type RecordProblem = ReplayProblem | { readonly code: 'cut-short' };

interface Refusal {
  readonly ok: false;
  readonly problem: RecordProblem;
}

/** A game ready to watch or race, or the reason why not. */
export type RecordReading =
  | {
      readonly ok: true;
      readonly playback: Playback;
      readonly verdict: Verdict;
      /** The first snake's, found by playing the moves. Only a game with no seed uses listed apples. */
      readonly score: number;
    }
  | Refusal;

/** What files and links both hold. A garden has no size, edges or seed of its own. */
interface RecordFields {
  readonly way: WayName;
  readonly garden?: string;
  readonly cols: number;
  readonly rows: number;
  readonly edges: Edges;
  /** Text where it is too large for a number to hold exactly. */
  readonly seed: number | string;
  readonly rival?: Rival;
  readonly practice?: boolean;
  readonly moves: string;
  readonly secondMoves?: string;
}

type Unchecked = Readonly<Record<string, unknown>>;

const LARGEST_SEED = 2n ** 64n - 1n;

function isSeed(value: unknown): boolean {
  if (typeof value === 'string') return /^\d{1,20}$/.test(value) && BigInt(value) <= LARGEST_SEED;
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** A seed as a number if one can hold it exactly. */
export function plainSeed(seed: Seed | string): Seed {
  return Number.isSafeInteger(Number(seed)) ? Number(seed) : BigInt(seed);
}

function badField(data: Unchecked): string | undefined {
  const way = WAYS[data.way as WayName];
  const isSide = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= way.shortestSide;
  const lawn = { cols: isSide, rows: isSide, edges: FIELD_CHECKS.edges, seed: isSeed };
  const checks: Record<string, (value: unknown) => boolean> = {
    ...(data.way === 'garden' ? {} : lawn),
    ...(way.snakes > 1 && { secondMoves: FIELD_CHECKS.moves }),
    moves: FIELD_CHECKS.moves,
    rival: (value) => value === undefined || (way.snakes > 1 && RIVALS.includes(value as Rival)),
    practice: (value) => value === undefined || typeof value === 'boolean',
  };
  return Object.entries(checks).find(([name, fits]) => !fits(data[name]))?.[0];
}

function setupOf({
  way,
  garden = '',
  cols,
  rows,
  edges,
  seed,
  rival,
  practice,
}: RecordFields): Setup {
  const game =
    way === 'garden'
      ? gardenSetup(garden)
      : { way, board: { cols, rows }, edges, seed: plainSeed(seed) };
  return { ...game, ...(rival && { rival }), ...(practice && { practice }) };
}

/** A way or a garden that is not known must come from a later release, if it is spelt as ids are. */
function unknownName(field: string, value: unknown): Refusal {
  const isId = typeof value === 'string' && /^[a-z][a-z\d-]*$/.test(value);
  return refuse(isId ? { code: 'newer' } : { code: 'bad-field', field });
}

/** Checks the fields of a file or a link, but does not play their moves. */
export function recordIn(data: Unchecked): GameRecord | Refusal {
  if (!WAY_NAMES.includes(data.way as WayName)) return unknownName('way', data.way);
  if (data.way === 'garden' && !GARDENS.some(({ id }) => id === data.garden)) {
    return unknownName('garden', data.garden);
  }
  const field = badField(data);
  if (field) return refuse({ code: 'bad-field', field });

  const fields = data as unknown as RecordFields;
  const setup = setupOf(fields);
  const { side, moves: limit } = REPLAY_LIMITS;
  if (Math.max(setup.board.cols, setup.board.rows) > side)
    return refuse({ code: 'too-wide', limit: side });
  const first = expandRuns(fields.moves);
  if (first === null) return refuse({ code: 'too-long', limit });
  if (WAYS[setup.way].snakes === 1) return { setup, moves: [first] };
  const second = expandRuns(fields.secondMoves ?? '');
  if (second?.length !== first.length) return refuse({ code: 'bad-field', field: 'secondMoves' });
  return { setup, moves: [first, second] };
}

/** Plays a record, and works out its score. */
export function readRecord(record: GameRecord, verdict: Verdict): RecordReading {
  try {
    const playback = createPlayback(record);
    return { ok: true, playback, verdict, score: playback.at(Infinity).snakes[0].scoreboard.score };
  } catch (error) {
    if (error instanceof BrokenReplay) return refuse({ code: 'broken', move: error.move });
    throw error;
  }
}

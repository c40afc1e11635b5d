import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '@sprout-arcade/grader';
import { REPLAY_LIMITS, type Board } from '@sprout-arcade/snake-core';
import { writeReplay } from '@sprout-arcade/snake-core/ways';
import { InputError, systemReason } from '../failure.js';
import { note, requireWritable, writeUserFile } from '../user-file.js';
import type { PlayedGame } from './bot.js';

/** The flags of `arcade snake simulate` that save games. */
export interface ReplayFlags {
  readonly size: Board;
  /** A file for the first entrant's first loss. */
  readonly replay?: string;
  /** A folder for every game. */
  readonly replays?: string;
}

/** Is shown each game of each entrant, counted from 0, and then says what it saved. */
export interface ReplaySaver {
  readonly add: (game: PlayedGame, entrant: number, name: string) => Promise<void>;
  readonly finish: () => Promise<void>;
}

const LONGEST_NAME = 40;

function prepare({ replay, replays, size }: ReplayFlags, sources: readonly string[]): void {
  if (replay === '-' || replays === '-') {
    const need = replay === '-' ? '--replay needs a file' : '--replays needs a folder';
    throw new InputError(`${need}, since the results go to standard output.`);
  }
  const { side } = REPLAY_LIMITS;
  if ((replay ?? replays) !== undefined && Math.max(size.cols, size.rows) > side) {
    throw new InputError(`a replay needs a board of at most ${side}x${side}.`);
  }
  if (replay !== undefined) for (const source of ['-', ...sources]) requireWritable(replay, source);
  try {
    if (replays !== undefined) mkdirSync(replays, { recursive: true });
  } catch (error) {
    throw new InputError(`cannot make the folder ${replays ?? ''}: ${systemReason(error) ?? ''}.`);
  }
}

/** The entrant's number comes first, since two commands may reduce to one name. */
function fileNameOf(entrant: number, name: string, { seed }: PlayedGame): string {
  const words = name.slice(-LONGEST_NAME).match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[entrant + 1, ...words, 'seed', String(seed)].join('-')}.json`;
}

/** Refuses what could not be saved, or would replace one of `sources`, before any game is played. */
export function openReplays(flags: ReplayFlags, sources: readonly string[]): ReplaySaver {
  prepare(flags, sources);
  const { size: board, replay, replays } = flags;
  const saved: string[] = [];
  let firstLost: PlayedGame | undefined;

  async function save(path: string, { seed, steps, moves }: PlayedGame): Promise<boolean> {
    const setup = { way: 'standard', board, edges: 'walls', seed } as const;
    const fits = steps <= REPLAY_LIMITS.moves;
    if (fits) await writeUserFile(path, writeReplay({ setup, moves: [moves] }));
    else
      note(`${path} was not written: a replay holds ${REPLAY_LIMITS.moves} moves, not ${steps}.`);
    return fits;
  }

  const watch = (path: string): string => `arcade snake replay ${shellWord(path)}`;

  return {
    async add(game, entrant, name) {
      if (entrant === 0 && !game.won) firstLost ??= game;
      if (replays === undefined) return;
      const path = join(replays, fileNameOf(entrant, name, game));
      if (await save(path, game)) saved.push(path);
    },
    async finish() {
      if (saved[0] !== undefined) {
        const games = saved.length === 1 ? '1 game' : `${saved.length} games`;
        note(`Saved ${games}. Watch one with: ${watch(saved[0])}`);
      }
      if (replay === undefined) return;
      if (!firstLost) {
        note(`No game was lost, so ${replay} was not written. --replays FOLDER saves wins too.`);
      } else if (await save(replay, firstLost)) {
        const seed = String(firstLost.seed);
        note(`Saved the game lost on seed ${seed}. Watch it with: ${watch(replay)}`);
      }
    },
  };
}

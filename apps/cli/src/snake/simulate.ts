import { REPLAY_LIMITS, type Board } from '@sprout-arcade/snake-core';
import { writeReplay } from '@sprout-arcade/snake-core/ways';
import { InputError } from '../failure.js';
import { isOutputLost, print, showProgress } from '../output.js';
import { note, requireWritable, writeUserFile } from '../user-file.js';
import type { PlayedGame } from './bot.js';
import { entrantsFor, type Agent } from './simulate-agents.js';
import { gamesTable, rank, rankingTable, type Result } from './simulate-results.js';

/** The flags of `arcade snake simulate`. */
export interface SimulateOptions {
  readonly games: number;
  readonly seed: number;
  readonly size: Board;
  readonly agent: string;
  readonly timeLimit: number;
  readonly replay?: string;
  readonly json?: boolean;
}

async function playGames(
  agent: Agent,
  { games, seed }: SimulateOptions,
  onGame?: (game: PlayedGame, index: number) => Promise<void>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < games; index++) {
    showProgress(`${agent.name}: game ${index + 1} of ${games}`);
    const game = await agent.play(seed + index);
    showProgress('');
    const { won, steps, score, reason } = game;
    results.push({ seed: seed + index, won, steps, score, reason });
    await onGame?.(game, index);
  }
  return results;
}

function checkReplay({ replay, size }: SimulateOptions): void {
  if (replay === '-') {
    throw new InputError('--replay needs a file, since the results go to standard output.');
  }
  const { side } = REPLAY_LIMITS;
  if (replay !== undefined && Math.max(size.cols, size.rows) > side) {
    throw new InputError(`--replay needs a board of at most ${side}x${side}.`);
  }
  if (replay !== undefined) requireWritable(replay);
}

/** Saves a lost game, though never over the bot itself, and says what became of it. */
async function saveReplay(
  path: string,
  lost: PlayedGame | undefined,
  { size, agent }: SimulateOptions,
): Promise<string> {
  if (!lost) return `No game was lost, so ${path} was not written.`;
  const { seed, steps, moves } = lost;
  const game = `the game lost on seed ${String(seed)}`;
  if (steps > REPLAY_LIMITS.moves) {
    return `${path} was not written: a replay holds ${REPLAY_LIMITS.moves} moves, and ${game} has ${steps}.`;
  }
  const setup = { way: 'standard', board: size, edges: 'walls', seed } as const;
  await writeUserFile(path, writeReplay({ setup, moves: [moves] }), agent);
  return `Saved ${game}. Watch it with: arcade snake replay ${path}`;
}

/** Plays the games and prints them. */
export async function runSimulate(options: SimulateOptions): Promise<void> {
  const { size, json, replay } = options;
  checkReplay(options);
  const { agent, rivals } = entrantsFor(options.agent, size, options.timeLimit);

  let firstLost: PlayedGame | undefined;
  const results = await playGames(agent, options, async (game, index) => {
    if (!game.won) firstLost ??= game;
    // Each game is written as it ends: the moves of thousands would not fit in one string.
    if (json) await print(`${index === 0 ? '{"games":[' : ','}\n${JSON.stringify(game)}`);
    if (isOutputLost() && replay === undefined) process.exit();
  });
  if (!json) await print(`${gamesTable(results)}\n`);

  const everyone = new Map([[agent.name, results]]);
  for (const rival of rivals) everyone.set(rival.name, await playGames(rival, options));
  const ranking = rivals.length > 0 ? rank(everyone) : null;
  if (json) await print(`\n]${ranking ? `,"ranking":${JSON.stringify(ranking)}` : ''}}\n`);
  else if (ranking) await print(`\n${rankingTable(ranking, options.games)}\n`);

  if (replay !== undefined) note(await saveReplay(replay, firstLost, options));
}

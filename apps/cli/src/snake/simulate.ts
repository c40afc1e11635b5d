import { runInOrder } from '@sprout-arcade/grader/tournament';
import { isOutputLost, print, showProgress } from '../output.js';
import type { TournamentFlags } from '../tournament/flags.js';
import { filesOf } from '../tournament/programs.js';
import { checkCsv, rankingTable, writeCsv } from '../tournament/report.js';
import { jobsFor, openThreads } from '../tournament/threads.js';
import { playAutopilot } from './autopilot-game.js';
import type { PlayedGame } from './bot.js';
import { agentsFor, type Agent } from './simulate-agents.js';
import { openReplays, type ReplayFlags } from './simulate-replays.js';
import {
  firstLosses,
  gamesTable,
  MEASURES,
  rank,
  type AgentResults,
  type Result,
} from './simulate-results.js';

/** The flags of `arcade snake simulate`. */
export interface SimulateOptions extends TournamentFlags, ReplayFlags {
  readonly games: number;
  readonly seed: number;
}

/** Plays every agent on the same seeds. `onGame` has one agent's games, and then the next one's. */
async function playAll(
  agents: readonly Agent[],
  options: SimulateOptions,
  onGame: (game: PlayedGame, entrant: number, results: readonly Result[]) => Promise<void>,
): Promise<AgentResults[]> {
  const seeds = Array.from({ length: options.games }, (_, index) => options.seed + index);
  const records = agents.map((agent) => ({ ...agent, results: new Array<Result>() }));
  const tasks = records.flatMap((record, entrant) =>
    seeds.map((seed) => ({ record, entrant, seed })),
  );
  const jobs = jobsFor(options, tasks.length);
  const threads = openThreads('autopilot-worker.js', playAutopilot, jobs);
  let done = 0;
  try {
    await runInOrder(
      tasks,
      jobs,
      ({ record, seed }) => record.play(seed, threads.run),
      async (game, { record: { results }, entrant }) => {
        const { seed, won, steps, score, reason } = game;
        results.push({ seed, won, steps, score, reason });
        showProgress('');
        await onGame(game, entrant, results);
        showProgress(`${++done} of ${tasks.length} games played`);
      },
    );
  } finally {
    threads.stop();
    showProgress('');
  }
  return records;
}

/** Plays the games and prints them. */
export async function runSimulate(options: SimulateOptions): Promise<void> {
  const { json, csv, replay, replays, entries = [] } = options;
  const agents = agentsFor(options, options.size);
  const sources = filesOf(options);
  checkCsv(options, sources);
  const saver = openReplays(options, sources);
  const isForPeople = !json && csv !== '-';
  const isOneEntrant = entries.length <= 1;

  const records = await playAll(agents, options, async (game, entrant, results) => {
    const agent = agents[entrant];
    if (agent && !agent.isRival) await saver.add(game, entrant, agent.name);
    if (entrant > 0) return;
    // Each game is written as it ends: the moves of thousands would not fit in one string.
    if (json) await print(`${results.length === 1 ? '{"games":[' : ','}\n${JSON.stringify(game)}`);
    if (isForPeople && isOneEntrant && results.length === options.games) {
      await print(`${gamesTable(results)}\n`);
    }
    if (isOutputLost() && (replay ?? replays ?? csv) === undefined) process.exit();
  });

  const ranking = rank(records);
  const isRanked = ranking.length > 1;
  if (json) await print(`\n]${isRanked ? `,"ranking":${JSON.stringify(ranking)}` : ''}}\n`);
  if (isForPeople && isRanked) {
    const losses = isOneEntrant ? '' : firstLosses(records);
    await print(`${isOneEntrant ? '\n' : ''}${rankingTable(ranking, MEASURES)}\n`);
    if (losses) await print(`\n${losses}\n`);
  }
  if (csv !== undefined) await writeCsv(csv, ranking, MEASURES);
  await saver.finish();
}

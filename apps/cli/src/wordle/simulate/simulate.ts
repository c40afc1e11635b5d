import { runInOrder, type WordleGame } from '@sprout-arcade/grader/tournament';
import { createRandom } from '@sprout-arcade/random';
import { InputError } from '../../failure.js';
import { print, showProgress } from '../../output.js';
import { filesOf } from '../../tournament/programs.js';
import { checkCsv, rankingTable, writeCsv } from '../../tournament/report.js';
import { jobsFor, openThreads } from '../../tournament/threads.js';
import { readInput } from '../solve/input.js';
import type { SimulateFlags } from './options.js';
import { playHelper } from './helper-games.js';
import { distributionTable, MEASURES, rank, remarksOn, summarise, type Played } from './results.js';
import { prepareStrategists, readEntries, type Strategist } from './strategies.js';

/** With fewer games than this, a further process would spend most of its time starting. */
const FEWEST_IN_A_SHARE = 200;

/** Deals the answers out. They are shuffled, or a strategy could read each from its list in turn. */
function shareOut(answers: readonly string[], flags: SimulateFlags): string[][] {
  const shuffled = createRandom(flags.seed).shuffle(answers);
  const count = jobsFor(flags, Math.max(1, Math.floor(answers.length / FEWEST_IN_A_SHARE)));
  return Array.from({ length: count }, (_, share) =>
    shuffled.filter((_answer, index) => index % count === share),
  );
}

async function playAll(
  strategists: readonly Strategist[],
  answers: readonly string[],
  flags: SimulateFlags,
): Promise<Played[]> {
  const shares = shareOut(answers, flags);
  const entrants = strategists.map((one) => ({ ...one, played: new Map<string, WordleGame>() }));
  const tasks = entrants.flatMap((entrant) => shares.map((share) => ({ entrant, share })));
  const jobs = jobsFor(flags, tasks.length);
  const threads = openThreads('helper-worker.js', playHelper, jobs);
  let done = 0;
  function count(games: number): void {
    done += games;
    showProgress(`${done} of ${entrants.length * answers.length} games played`);
  }
  async function play({ entrant, share }: (typeof tasks)[number]): Promise<WordleGame[]> {
    let counted = 0;
    const games = await entrant.play(share, threads.run, () => {
      counted++;
      count(1);
    });
    count(games.length - counted);
    return games;
  }
  try {
    await runInOrder(tasks, jobs, play, (games, { entrant }) => {
      for (const game of games) entrant.played.set(game.answer, game);
    });
  } finally {
    threads.stop();
    showProgress('');
  }
  return entrants.map(({ name, isOptimal, played }) => ({
    name,
    isOptimal,
    games: answers.flatMap((answer) => played.get(answer) ?? []),
  }));
}

async function simulateAndReport(flags: SimulateFlags): Promise<void> {
  const { csv, json, hard = false, answers = '-', guesses = '-' } = flags;
  const entries = readEntries(flags);
  checkCsv(flags, [answers, guesses, ...filesOf(flags)]);
  const { lists } = await readInput([], flags);
  const strategists = await prepareStrategists(entries, { lists, hard }, flags);
  const everyone = await playAll(strategists, lists.answers, flags);

  const ranking = rank(everyone);
  const [first] = everyone;
  if (json && first) {
    const result = { games: first.games, ...summarise(first) };
    await print(`${JSON.stringify(ranking.length > 1 ? { ...result, ranking } : result)}\n`);
  } else if (csv !== '-') {
    const parts = [
      rankingTable(ranking, MEASURES),
      distributionTable(ranking),
      remarksOn(everyone),
    ];
    await print(`${parts.join('\n\n')}\n`);
  }
  if (csv !== undefined) await writeCsv(csv, ranking, MEASURES);
}

/** Plays every entrant against every answer, and prints how each did. */
export async function runSimulate(flags: SimulateFlags): Promise<void> {
  try {
    await simulateAndReport(flags);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${error.message}.`) : error;
  }
}

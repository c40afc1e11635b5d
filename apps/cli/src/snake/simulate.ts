import {
  createAutopilot,
  simulate,
  type AutopilotName,
  type Board,
  type Simulation,
} from '@sprout-arcade/snake-core';
import { InputError } from '../failure.js';
import { print, showProgress } from '../output.js';
import { formatTable } from '../table.js';

/** The flags of `arcade snake simulate`. */
export interface SimulateOptions {
  readonly games: number;
  readonly seed: number;
  readonly size: Board;
  readonly agent: string;
  readonly json?: boolean;
}

type Result = Omit<Simulation, 'moves' | 'apples'>;

function* playGames({ games, seed, size, agent }: SimulateOptions): Generator<Simulation> {
  for (let game = 0; game < games; game++) {
    showProgress(`Playing game ${game + 1} of ${games}`);
    const autopilot = createAutopilot(agent.toLowerCase() as AutopilotName, size);
    const result = simulate(autopilot, { seed: seed + game, board: size });
    showProgress('');
    yield result;
  }
}

/** Each game is written as it ends: the moves of thousands would not fit in one string. */
async function printJson(games: Iterable<Simulation>): Promise<void> {
  let lead = '{"games":[\n';
  for (const game of games) {
    await print(lead + JSON.stringify(game));
    lead = ',\n';
  }
  await print('\n]}\n');
}

function tableOf(results: readonly Result[]): string {
  const figure = (value: number): string =>
    value.toLocaleString('en', { maximumFractionDigits: 1 });
  const mean = (field: 'steps' | 'score'): string =>
    figure(results.reduce((sum, result) => sum + result[field], 0) / results.length);
  const wins = results.filter(({ won }) => won).length;
  return formatTable([
    ['Seed', 'Result', 'Moves', 'Score'],
    ...results.map(({ seed, ending, steps, score }) => [
      String(seed),
      ending,
      figure(steps),
      figure(score),
    ]),
    ['Mean', `${wins}/${results.length} won`, mean('steps'), mean('score')],
  ]);
}

/** Plays the games and prints them. */
export async function runSimulate(options: SimulateOptions): Promise<void> {
  try {
    createAutopilot(options.agent.toLowerCase() as AutopilotName, options.size);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(error.message) : error;
  }
  if (options.json) return printJson(playGames(options));
  const results = Array.from(playGames(options), ({ seed, won, ending, steps, score }) => ({
    seed,
    won,
    ending,
    steps,
    score,
  }));
  return print(`${tableOf(results)}\n`);
}

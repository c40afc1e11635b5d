import { meanOf, placesOf, shareInterval } from '@sprout-arcade/grader/tournament';
import { formatTable } from '../table.js';
import { oneLine, type Measure, type Ranked } from '../tournament/report.js';
import type { PlayedGame } from './bot.js';

/** What is kept of each game: the moves of thousands would not fit in memory. */
export type Result = Pick<PlayedGame, 'seed' | 'won' | 'steps' | 'score' | 'reason'>;

/** One agent's games, in the order of their seeds. */
export interface AgentResults {
  readonly name: string;
  readonly results: readonly Result[];
}

/** How one agent did over all the games. A margin is half of a 95% confidence interval. */
export interface Standing extends Ranked {
  /** The mean over the games won, or null if there were none: an early crash is no quick game. */
  readonly steps: number | null;
  readonly stepsMargin: number | null;
  /** The mean over all games. */
  readonly score: number;
  readonly scoreMargin: number | null;
}

/** The ranking's columns after the wins. */
export const MEASURES: readonly Measure<Standing>[] = [
  { heading: 'Score', decimals: 1, of: (row) => [row.score, row.scoreMargin] },
  { heading: 'Moves a win', decimals: 0, of: (row) => [row.steps, row.stepsMargin] },
];

function figure(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 1 });
}

function summarise({ name, results }: AgentResults): Omit<Standing, 'rank' | 'lowestRank'> {
  const won = results.filter((result) => result.won);
  const steps = meanOf(won.map((result) => result.steps));
  const score = meanOf(results.map((result) => result.score));
  return {
    agent: name,
    games: results.length,
    wins: won.length,
    winInterval: shareInterval(won.length, results.length),
    steps: won.length > 0 ? steps.mean : null,
    stepsMargin: steps.margin,
    score: score.mean,
    scoreMargin: score.margin,
  };
}

/** Best first: by wins, then by score, then by fewer moves. */
export function rank(records: readonly AgentResults[]): Standing[] {
  const sorted = records
    .map((record) => ({ ...record, row: summarise(record) }))
    .sort(
      ({ row: a }, { row: b }) =>
        b.wins - a.wins || b.score - a.score || (a.steps ?? 0) - (b.steps ?? 0),
    );
  return placesOf(sorted, ({ results }) => [
    results.map(({ won }) => Number(won)),
    results.map(({ score }) => score),
  ]).map(({ row, rank, lowestRank }) => ({ ...row, rank, lowestRank }));
}

/** One row a game, with the reason beside each loss, and a row of means. */
export function gamesTable(results: readonly Result[]): string {
  const wins = results.filter(({ won }) => won).length;
  const reasons = [undefined, ...results.map(({ reason }) => reason)];
  return formatTable([
    ['Seed', 'Result', 'Moves', 'Score'],
    ...results.map(({ seed, won, steps, score }) => [
      String(seed),
      won ? 'won' : 'lost',
      figure(steps),
      figure(score),
    ]),
    [
      'Mean',
      `${wins}/${results.length} won`,
      figure(meanOf(results.map(({ steps }) => steps)).mean),
      figure(meanOf(results.map(({ score }) => score)).mean),
    ],
  ])
    .split('\n')
    .map((row, index) => (reasons[index] ? `${row}  ${oneLine(reasons[index])}` : row))
    .join('\n');
}

/** A line for each agent that lost a game, with the seed that repeats its first loss. */
export function firstLosses(records: readonly AgentResults[]): string {
  return records
    .flatMap(({ name, results }) => {
      const lost = results.find(({ won }) => !won);
      if (!lost) return [];
      return oneLine(`${name} first lost on seed ${String(lost.seed)}: ${lost.reason ?? ''}`);
    })
    .join('\n');
}

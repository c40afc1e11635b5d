import { meanOf, placesOf, shareInterval, type WordleGame } from '@sprout-arcade/grader/tournament';
import { GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import { formatTable } from '../../table.js';
import { oneLine, type Measure, type Ranked } from '../../tournament/report.js';

/** One entrant's games, in the order of the list. */
export interface Played {
  readonly name: string;
  readonly isOptimal?: boolean;
  readonly games: readonly WordleGame[];
}

/** How one entrant did over all the answers. */
export interface Summary {
  readonly wins: number;
  readonly losses: number;
  /** Every guess that was scored. */
  readonly total: number;
  /** Guesses a game. A loss counts as one more than the limit, or giving up early would pay. */
  readonly mean: number;
  /** Half of the mean's 95% confidence interval, taking the answers as a sample of words. */
  readonly meanMargin: number | null;
  /** How many games were won in 1 guess, in 2, and so on. */
  readonly distribution: readonly number[];
  /** The answers that cost most, the lost ones first. */
  readonly worst: readonly string[];
  /** For the solver, whether its total is the proved optimum. */
  readonly optimal?: boolean;
}

/** A row of the ranking. */
export type Standing = Summary & Ranked;

/** The ranking's columns after the wins. */
export const MEASURES: readonly Measure<Standing>[] = [
  { heading: 'Mean guesses', decimals: 3, of: (row) => [row.mean, row.meanMargin] },
];

const WORST_NAMED = 5;
const GUESS_COUNTS = Array.from({ length: GUESS_LIMIT }, (_, index) => index + 1);

function costOf({ won, guesses }: WordleGame): number {
  return won ? guesses.length : GUESS_LIMIT + 1;
}

function worstOf(games: readonly WordleGame[]): WordleGame[] {
  return games.toSorted((a, b) => costOf(b) - costOf(a)).slice(0, WORST_NAMED);
}

/** The figures of one entrant. */
export function summarise({ games, isOptimal }: Played): Summary {
  const costs = games.map(costOf);
  const wins = games.filter(({ won }) => won).length;
  const { mean, margin } = meanOf(costs);
  return {
    wins,
    losses: games.length - wins,
    total: games.reduce((sum, { guesses }) => sum + guesses.length, 0),
    mean,
    meanMargin: margin,
    distribution: GUESS_COUNTS.map((count) => costs.filter((cost) => cost === count).length),
    worst: worstOf(games).map(({ answer }) => answer),
    optimal: isOptimal,
  };
}

/** Best first: by wins, then by fewer guesses. */
export function rank(everyone: readonly Played[]): Standing[] {
  const sorted = everyone
    .map((played) => ({ ...played, summary: summarise(played) }))
    .sort(({ summary: a }, { summary: b }) => b.wins - a.wins || a.mean - b.mean);
  return placesOf(sorted, ({ games }) => [
    games.map(({ won }) => Number(won)),
    games.map((game) => -costOf(game)),
  ]).map(({ name, games, summary, rank, lowestRank }) => ({
    agent: name,
    games: games.length,
    ...summary,
    winInterval: shareInterval(summary.wins, games.length),
    rank,
    lowestRank,
  }));
}

/** How many games each entrant won in each number of guesses, and its worst words. */
export function distributionTable(ranking: readonly Standing[]): string {
  const worst = ['Worst words', ...ranking.map((row) => row.worst.join(', '))];
  return formatTable([
    ['Won in', ...GUESS_COUNTS.map(String), 'Lost', 'Guesses'],
    ...ranking.map(({ agent, distribution, losses, total }) => [
      oneLine(agent),
      ...[...distribution, losses, total].map((count) => count.toLocaleString('en')),
    ]),
  ])
    .split('\n')
    .map((row, index) => `${row}  ${worst[index] ?? ''}`)
    .join('\n');
}

/** What the solver's row proves, and then each entrant's worst game, guess by guess. */
export function remarksOn(everyone: readonly Played[]): string {
  const claims = everyone.flatMap(({ isOptimal }) => {
    if (isOptimal === undefined) return [];
    return isOptimal
      ? 'The solver’s total is the proved optimum.'
      : 'The solver’s total is the best found, and not a proved optimum.';
  });
  const worstGames = everyone.flatMap(({ name, games }) => {
    // A broken rule says more than six guesses do.
    const game = games.find(({ reason }) => reason) ?? worstOf(games)[0];
    if (!game || name === 'solver') return [];
    const moves = [...game.guesses, ...(game.reason ? [game.reason] : [])].join(', ');
    return oneLine(`${name} ${game.won ? 'found' : 'lost'} ${game.answer}: ${moves}`);
  });
  return [...new Set(claims), ...worstGames].join('\n');
}

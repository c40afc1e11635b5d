import type { PlayedGame } from './bot.js';
import { formatTable } from '../table.js';

/** What is kept of each game: the moves of thousands would not fit in memory. */
export type Result = Pick<PlayedGame, 'seed' | 'won' | 'steps' | 'score' | 'reason'>;

/** How one agent did over all the games. */
export interface Standing {
  readonly agent: string;
  readonly wins: number;
  /** The mean over the games won, or null if there were none: an early crash is no quick game. */
  readonly steps: number | null;
  /** The mean over all games. */
  readonly score: number;
}

function mean(results: readonly Result[], field: 'steps' | 'score'): number {
  return results.reduce((sum, result) => sum + result[field], 0) / results.length;
}

function figure(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 1 });
}

/** Best first: by wins, then by score, then by fewer moves. */
export function rank(agents: ReadonlyMap<string, readonly Result[]>): Standing[] {
  return Array.from(agents, ([agent, results]) => {
    const won = results.filter((result) => result.won);
    const steps = won.length > 0 ? mean(won, 'steps') : null;
    return { agent, wins: won.length, steps, score: mean(results, 'score') };
  }).sort((a, b) => b.wins - a.wins || b.score - a.score || (a.steps ?? 0) - (b.steps ?? 0));
}

/** A bot chooses the text of its errors, so that is kept from steering the terminal. */
function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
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
      figure(mean(results, 'steps')),
      figure(mean(results, 'score')),
    ],
  ])
    .split('\n')
    .map((row, index) => (reasons[index] ? `${row}  ${oneLine(reasons[index])}` : row))
    .join('\n');
}

/** One row an agent, in the order given. */
export function rankingTable(ranking: readonly Standing[], games: number): string {
  return formatTable([
    ['Rank', 'Agent', 'Won', 'Moves a win', 'Score'],
    ...ranking.map(({ agent, wins, steps, score }, index) => [
      String(index + 1),
      oneLine(agent),
      `${wins}/${games}`,
      steps === null ? '-' : figure(steps),
      figure(score),
    ]),
  ]);
}

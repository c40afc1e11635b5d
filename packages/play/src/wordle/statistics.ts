import type { Game } from './game.js';
import { KINDS, RULES } from './mode.js';
import type { Result } from './results.js';

/** The groups that statistics are kept in. A daily word played late counts under `archive`. */
const GROUPS = [...KINDS, 'archive'] as const;

/** A group of results. */
export type Group = (typeof GROUPS)[number];

/** One bar of the chart. */
interface Bar {
  /** Null for the games that were lost. */
  readonly guesses: number | null;
  readonly count: number;
  /** Its length, from 0 to 1, which is the longest bar's. */
  readonly share: number;
}

/** The figures for one group. */
export interface Statistics {
  readonly played: number;
  readonly winPercent: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** How many of the games had a hint. */
  readonly hinted: number;
  /** How many games were won in each possible number of guesses, and last how many were lost. */
  readonly bars: readonly Bar[];
}

/** The group that a game counts in, and the daily one where there is no game. */
export function groupOf(game: Game | Result | null): Group {
  return game?.daily?.late ? 'archive' : (game?.kind ?? 'daily');
}

/** The groups worth showing: the daily one, the one in play, and any that has a result. */
export function groupsOf(results: readonly Result[], current: Group): Group[] {
  const shown = new Set(['daily', current, ...results.map(groupOf)]);
  return GROUPS.filter((group) => shown.has(group));
}

/**
 * A streak is a run of turns that were all won. A daily turn is a day, so a missed day ends it, but
 * today is not missed yet. Any other turn is a game.
 */
function streaks(games: readonly Result[], today: number | null): [now: number, best: number] {
  const turns = games
    .map(({ daily, won }, index) => ({ won, turn: today === null ? index : (daily?.day ?? 0) }))
    .sort((a, b) => a.turn - b.turn);
  let [run, best, last] = [0, 0, -Infinity];
  for (const { won, turn } of turns) {
    if (turn > last + 1) run = 0;
    run = won ? run + 1 : 0;
    best = Math.max(best, run);
    last = turn;
  }
  return [today !== null && today > last + 1 ? 0 : run, best];
}

/** The figures for one group of results, which are oldest first. */
export function statisticsOf(results: readonly Result[], group: Group, today: number): Statistics {
  const games = results.filter((result) => groupOf(result) === group);
  const wins = games.filter(({ won }) => won);
  const [streak, bestStreak] = streaks(games, group === 'daily' ? today : null);
  const { boards, limit } = RULES[group === 'archive' ? 'daily' : group];
  const byGuesses = Array.from({ length: limit - boards + 1 }, (_, index) => {
    const guesses = boards + index;
    return { guesses, count: wins.filter((win) => win.guesses === guesses).length };
  });
  const counts = [...byGuesses, { guesses: null, count: games.length - wins.length }];
  const most = Math.max(1, ...counts.map(({ count }) => count));
  return {
    played: games.length,
    winPercent: Math.round((100 * wins.length) / Math.max(games.length, 1)),
    streak,
    bestStreak,
    hinted: games.filter(({ hinted }) => hinted).length,
    bars: counts.map((bar) => ({ ...bar, share: bar.count / most })),
  };
}

/** The figures above the chart, in order. */
export const FIGURES = ['played', 'winPercent', 'streak', 'bestStreak', 'hinted'] as const;

/** The result of each day that has one. */
export function resultsByDay(results: readonly Result[]): ReadonlyMap<number, Result> {
  return new Map(results.flatMap((result) => (result.daily ? [[result.daily.day, result]] : [])));
}

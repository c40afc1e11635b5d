import { MODES } from '@sprout-arcade/wordle-core';
import type { WordleGame } from '../control/game.js';
import { GAME_LANGUAGES, type GameLanguage } from '../control/language.js';
import { MODE_NAMES } from '../control/mode.js';
import type { GameResult } from '../storage/results.js';

/** The groups that statistics are kept in. A daily word played late counts under `archive`. */
const GROUPS = [...MODE_NAMES, 'archive'] as const;

/** A group of results. */
export type StatisticsGroup = (typeof GROUPS)[number];

/** One bar of the chart. */
interface Bar {
  /** Null for the games that were lost. */
  readonly guesses: number | null;
  readonly count: number;
  /** Its length, from 0 to 1, as a share of the longest bar's. */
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

/** One language's results. Class games have none, and so count with each. */
export function resultsIn(results: readonly GameResult[], language: GameLanguage): GameResult[] {
  return results.filter((result) => (result.language ?? language) === language);
}

/** The languages worth showing: the one in play, and any that has a result. */
export function languagesOf(results: readonly GameResult[], current: GameLanguage): GameLanguage[] {
  const shown = new Set([current, ...results.map(({ language }) => language)]);
  return GAME_LANGUAGES.filter((language) => shown.has(language));
}

/** The group that a game counts in, and the daily one where there is no game. */
export function groupOf(game: WordleGame | GameResult | null): StatisticsGroup {
  return game?.daily?.late ? 'archive' : (game?.kind ?? 'daily');
}

/** The groups worth showing: the daily one, the one in play, and any that has a result. */
export function groupsOf(
  results: readonly GameResult[],
  current: StatisticsGroup,
): StatisticsGroup[] {
  const shown = new Set(['daily', current, ...results.map(groupOf)]);
  return GROUPS.filter((group) => shown.has(group));
}

/**
 * A streak is a run of wins. Daily wins must also be on days in a row, so a missed day ends the
 * streak, though today does not count as missed. `today` is null in the other modes.
 */
function streaks(games: readonly GameResult[], today: number | null): [now: number, best: number] {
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

/** The figures for one group of a language's results, which are oldest first. */
export function statisticsOf(
  results: readonly GameResult[],
  group: StatisticsGroup,
  today: number,
): Statistics {
  const games = results.filter((result) => groupOf(result) === group);
  const wins = games.filter(({ won }) => won);
  const [streak, bestStreak] = streaks(games, group === 'daily' ? today : null);
  const { boards, guessLimit } = MODES[group === 'archive' ? 'daily' : group];
  const byGuesses = Array.from({ length: guessLimit - boards + 1 }, (_, index) => {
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

/** The result of each day that has one, among a language's results. */
export function resultsByDay(results: readonly GameResult[]): ReadonlyMap<number, GameResult> {
  return new Map(results.flatMap((result) => (result.daily ? [[result.daily.day, result]] : [])));
}

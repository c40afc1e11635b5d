import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { AUTOPILOT_NAMES, EDGES } from '@sprout-arcade/snake-core';
import { WAY_NAMES } from '@sprout-arcade/snake-core/ways';
import type { SnakeState } from '../control/state.js';
import type { HighScore } from '../storage/high-scores.js';
import { SIZES, type SnakeSettings } from '../storage/settings.js';
import { rulesOf } from './wording.js';

/** One setting, and the values that it can take. */
export interface OptionRow {
  readonly label: string;
  readonly choices: readonly {
    readonly name: string;
    readonly isChosen: boolean;
    readonly changes: Partial<SnakeSettings>;
  }[];
}

/** The rows of the options sheet, from the top. */
export function optionRows(
  settings: SnakeSettings,
  t: SnakeTranslate,
): Record<'size' | 'edges' | 'daily' | 'autopilot', OptionRow> {
  function row<Name extends 'size' | 'edges' | 'daily' | 'autopilot'>(
    name: Name,
    values: readonly SnakeSettings[Name][],
    nameOf: (value: SnakeSettings[Name]) => string,
  ): OptionRow {
    const choices = values.map((value) => ({
      name: nameOf(value),
      isChosen: value === settings[name],
      changes: { [name]: value },
    }));
    return { label: t(`options.${name}`), choices };
  }
  return {
    size: row('size', SIZES, String),
    edges: row('edges', EDGES, (edges) => t(`edges.${edges}`)),
    daily: row('daily', [false, true], (daily) => t(daily ? 'apples.daily' : 'apples.random')),
    autopilot: row('autopilot', AUTOPILOT_NAMES, (name) => t(`autopilot.${name}`)),
  };
}

/** Some high scores, as text. */
export interface ScoreTable {
  readonly caption: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The high scores of each way that has them, and the autopilots'. A table with no rows is left out. */
export function scoreTables(
  { scores, bests }: Pick<SnakeState, 'scores' | 'bests'>,
  t: SnakeTranslate,
): ScoreTable[] {
  type Entry = Omit<HighScore, 'size'> & { readonly size: string };
  const rowOf = (entry: Entry): string[] => [
    rulesOf(entry, t),
    entry.player === 'person' ? String(entry.speed) : t(`autopilot.${entry.player}`),
    t('scores.number', { value: entry.steps }),
    t('scores.number', { value: entry.score }),
  ];
  const tableOf = (caption: string, second: string, entries: readonly Entry[]): ScoreTable => ({
    caption,
    columns: [t('scores.game'), second, t('scores.moves'), t('scoreboard.score')],
    rows: entries.map(rowOf),
  });
  const byHand = scores.filter(({ player }) => player === 'person');
  const piloted = scores.filter(({ player }) => player !== 'person');
  // Gardens show their stars in their own list.
  const others = WAY_NAMES.filter((way) => way !== 'standard' && way !== 'garden').map((way) => {
    const entries = bests
      .filter((best) => best.way === way)
      .map((best): Entry => ({ ...best, player: 'person', size: best.place }));
    return tableOf(t(`way.${way}`), t('action.speed'), entries);
  });
  return [
    tableOf(t('scores.people'), t('action.speed'), byHand),
    ...others,
    tableOf(t('scores.autopilots'), t('options.autopilot'), piloted),
  ].filter(({ rows }) => rows.length > 0);
}

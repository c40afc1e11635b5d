import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { AUTOPILOT_NAMES, EDGES } from '@sprout-arcade/snake-core';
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

/** People's high scores and the autopilots', apart. A table with no rows is left out. */
export function scoreTables(scores: readonly HighScore[], t: SnakeTranslate): ScoreTable[] {
  const rowOf = (entry: HighScore): string[] => [
    rulesOf(entry, t),
    entry.player === 'person' ? String(entry.speed) : t(`autopilot.${entry.player}`),
    t('scores.number', { value: entry.steps }),
    t('scores.number', { value: entry.score }),
  ];
  const tableOf = (isPerson: boolean): ScoreTable => ({
    caption: t(isPerson ? 'scores.people' : 'scores.autopilots'),
    columns: [
      t('scores.game'),
      t(isPerson ? 'action.speed' : 'options.autopilot'),
      t('scores.moves'),
      t('scoreboard.score'),
    ],
    rows: scores.filter(({ player }) => (player === 'person') === isPerson).map(rowOf),
  });
  return [true, false].map(tableOf).filter(({ rows }) => rows.length > 0);
}

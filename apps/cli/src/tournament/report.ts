import { printable, type Place } from '@sprout-arcade/grader/tournament';
import { writeSheet } from '@sprout-arcade/lists';
import { InputError } from '../failure.js';
import { formatTable } from '../table.js';
import { requireWritable, writeUserFile } from '../user-file.js';
import type { TournamentFlags } from './flags.js';

/** What every ranking says of an entrant. */
export interface Ranked extends Place {
  readonly agent: string;
  readonly games: number;
  readonly wins: number;
  /** The 95% confidence interval of the share of games won. */
  readonly winInterval: readonly [number, number];
}

/** A mean that a game adds to the ranking. */
export interface Measure<Row> {
  readonly heading: string;
  readonly decimals: number;
  readonly of: (row: Row) => readonly [mean: number | null, margin: number | null];
}

/** A bot chooses the text of its errors, so that is kept from steering the terminal. */
export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, ' '));
}

function percent(share: number): string {
  return (100 * share).toLocaleString('en', { maximumFractionDigits: 1 });
}

function meanCell<Row>({ of, decimals }: Measure<Row>, row: Row): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const figures = of(row).flatMap((value) => value?.toLocaleString('en', digits) ?? []);
  return figures.join(' ± ') || '-';
}

/** One row an entrant, in the order given, and a note on how to read them. */
export function rankingTable<Row extends Ranked>(
  ranking: readonly Row[],
  measures: readonly Measure<Row>[],
): string {
  const table = formatTable([
    ['Rank', 'Agent', 'Won', 'Win %', ...measures.map(({ heading }) => heading)],
    ...ranking.map((row) => [
      row.rank === row.lowestRank ? String(row.rank) : `tie ${row.rank}-${row.lowestRank}`,
      oneLine(row.agent),
      `${row.wins}/${row.games}`,
      row.winInterval.map(percent).join('-'),
      ...measures.map((measure) => meanCell(measure, row)),
    ]),
  ]);
  const hasTie = ranking.some(({ rank, lowestRank }) => rank !== lowestRank);
  return [
    table,
    '',
    'Win % and ± are 95% confidence intervals.',
    ...(hasTie ? ['A tie spans the places that these games cannot tell apart.'] : []),
  ].join('\n');
}

/** Refuses a `--csv` that could not be written, or is one of `sources`, before any game is played. */
export function checkCsv({ csv, json }: TournamentFlags, sources: readonly string[]): void {
  if (csv === undefined) return;
  if (csv === '-' && json) throw new InputError('only one of --csv and --json can be printed.');
  for (const source of ['-', ...sources]) requireWritable(csv, source);
}

/** Writes a ranking for the user's spreadsheet program, with each figure in a cell of its own. */
export async function writeCsv<Row extends Ranked>(
  path: string,
  ranking: readonly Row[],
  measures: readonly Measure<Row>[],
): Promise<void> {
  const rounded = (value: number | null): number | '' =>
    value === null ? '' : Number(value.toFixed(4));
  const rows = [
    [
      ...['Rank', 'Lowest rank', 'Agent', 'Games', 'Won', 'Win share from', 'Win share to'],
      ...measures.flatMap(({ heading }) => [heading, `${heading} ±`]),
    ],
    ...ranking.map((row) => [
      ...[row.rank, row.lowestRank, oneLine(row.agent), row.games, row.wins],
      ...[...row.winInterval, ...measures.flatMap(({ of }) => of(row))].map(rounded),
    ]),
  ];
  await writeUserFile(path, writeSheet(rows, new Intl.NumberFormat().resolvedOptions().locale));
}

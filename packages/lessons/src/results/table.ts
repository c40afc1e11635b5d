import { entryAt, type Activity } from '../activity.js';
import type { PupilReport, WordReport } from './report.js';

/** The words of a results table, in the teacher's language. */
export interface TableLabels {
  readonly name: string;
  readonly right: string;
  readonly missed: string;
  readonly attempts: string;
  readonly finished: string;
  readonly selfReported: string;
  readonly yes: string;
  readonly no: string;
  /** Such as "3 guesses". */
  readonly guesses: (count: number) => string;
}

/** One cell of the table: a tick, a cross with what went wrong, or the guesses that were taken. */
export function describeReport(
  activity: Activity,
  report: WordReport | null,
  { guesses }: Pick<TableLabels, 'guesses'>,
): string {
  if (!report) return '';
  const { mark, tries, misspelling = '', mistakes = [] } = report;
  if (mark === 'guessed') return `✓ ${guesses(tries)}`;
  if (mark !== 'missed') return mark === 'right' ? '✓' : '…';
  const matched = mistakes.map(
    ([word, clue]) => `${entryAt(activity, word).word} ≠ ${entryAt(activity, clue).clue}`,
  );
  return `✗ ${misspelling}${matched.join(', ')}`.trim();
}

/** Pupils by words, under one row of headings, for a spreadsheet. */
export function resultsTable(
  activity: Activity,
  pupils: readonly PupilReport[],
  labels: TableLabels,
): (string | number)[][] {
  const { name, right, missed, attempts, finished, selfReported, yes, no } = labels;
  const headings = [name, right, missed, attempts, finished, selfReported];
  return [
    [...headings, ...activity.words.map(({ word }) => word)],
    ...pupils.map((pupil) => [
      pupil.name,
      pupil.right,
      pupil.missed,
      pupil.attempts,
      pupil.isFinished ? yes : no,
      pupil.isSelfReported ? yes : no,
      ...pupil.words.map((report) => describeReport(activity, report, labels)),
    ]),
  ];
}

import {
  resultsTable,
  type Activity,
  type PupilReport,
  type TableLabels,
} from '@sprout-arcade/lessons';
import { writeSheet } from '@sprout-arcade/lists';
import { download } from '../../../shell/download.js';
import { inOrder } from '../control/rows.js';
import type { TeacherText } from '../parts/use-wording.js';

/** The words of the results table, on the screen and in a spreadsheet. */
export function tableLabels(t: TeacherText): TableLabels {
  return {
    name: t('pupil.name'),
    right: t('table.right'),
    missed: t('table.missed'),
    attempts: t('table.attempts'),
    finished: t('table.finished'),
    selfReported: t('results.selfReported'),
    yes: t('table.yes'),
    no: t('table.no'),
    guesses: (count) => t('table.guesses', { count }),
  };
}

/** Hands the teacher the results as CSV, for the spreadsheet program of this device's language. */
export function downloadResults(
  title: string,
  activity: Activity,
  pupils: readonly PupilReport[],
  t: TeacherText,
): void {
  // `navigator.language` may be no valid tag: WebKit on Linux gives "C".
  const { locale } = new Intl.NumberFormat().resolvedOptions();
  const table = resultsTable(activity, inOrder(pupils, 'name', locale), tableLabels(t));
  download(`${title}.csv`, writeSheet(table, locale), 'text/csv');
}

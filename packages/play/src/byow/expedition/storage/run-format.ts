import { parseRun, stringifyRun, type Run } from '@sprout-arcade/byow-core/expedition';
import { CONFLICT, type StoredFormat } from '../../../stored-format.js';
import { spareNames, withLastText } from '../../storage/run-items.js';

/** Where the history is kept. */
export const HISTORY_FOLDER = 'byow-expeditions';

/** Whether `later` is `earlier`, or was played on from it. */
export function continuesRun(later: Run, earlier: Run): boolean {
  const fields = ['seed', 'hero', 'level', 'isRelaxed'] as const;
  return (
    fields.every((field) => later.setup[field] === earlier.setup[field]) &&
    later.log.startsWith(earlier.log)
  );
}

/** The name of an unfinished run in the history, given when it was kept. */
export function unfinishedName({ setup }: Run, at: number): string {
  return `${HISTORY_FOLDER}/${setup.seed}-${at}.txt`;
}

function merge(mine: Run, theirs: Run): Run | typeof CONFLICT {
  if (continuesRun(mine, theirs)) return mine;
  return continuesRun(theirs, mine) ? theirs : CONFLICT;
}

/** An expedition that can be played on: the one to continue, or one that it displaced. */
export function createRunFormat(): StoredFormat<Run> {
  return {
    ...withLastText({ parse: parseRun, stringify: stringifyRun }),
    kind: 'runs',
    names: /^byow-expedition(s\/\d+-\d+)?\.txt$/,
    merge,
    spareName: spareNames(unfinishedName),
  };
}

/** A name for a run's file, which tells two stages of it apart. */
export function sharedFileName({ setup, log }: Run): string {
  return `expedition-${setup.seed}-${log.length}.txt`;
}

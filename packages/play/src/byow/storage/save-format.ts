import { parseSave, stringifySave, type Game } from '@sprout-arcade/byow-core';
import { CONFLICT, type StoredFormat } from '../../stored-format.js';
import { spareNames, withLastText } from './run-items.js';

/** Whether `later` is `earlier`, or was played on from it. Undo is a key too, so nothing of it is lost. */
export function continuesRun(later: Game, earlier: Game): boolean {
  return later.seed === earlier.seed && later.keys.startsWith(earlier.keys);
}

/** The name of one of the earlier runs, given when it was kept. */
export function runName({ seed }: Game, at: number): string {
  return `byow-runs/${seed}-${at}.txt`;
}

/** The later stage of one run. A stage that has ended never takes the place of one that can be played. */
function merge(mine: Game, theirs: Game): Game | typeof CONFLICT {
  if (continuesRun(mine, theirs)) return mine;
  return continuesRun(theirs, mine) && !theirs.state.ending ? theirs : CONFLICT;
}

/** A game of Classic, wherever it is stored. */
export function createSaveFormat(): StoredFormat<Game> {
  return {
    ...withLastText({ parse: parseSave, stringify: stringifySave }),
    kind: 'runs',
    names: /^byow-(save(-\d)?|autosave|runs\/\d+-\d+)\.txt$/,
    merge,
    spareName: spareNames(runName),
  };
}

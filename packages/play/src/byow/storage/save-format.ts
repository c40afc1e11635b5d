import { parseSave, stringifySave, type Game, type SaveReading } from '@sprout-arcade/byow-core';
import { CONFLICT, type StoredFormat } from '../../stored-format.js';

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

/** An imported run that meets another goes to the earlier runs. */
function spareName(theirs: Game, isTaken: (name: string) => boolean, now: number): string {
  let at = now;
  while (isTaken(runName(theirs, at))) at++;
  return runName(theirs, at);
}

/** A slot parses the stored text before each write. Caching the last text skips that on every autosave. */
export function createSaveFormat(): StoredFormat<Game> {
  let last: { readonly text: string; readonly reading: SaveReading } | null = null;
  return {
    kind: 'runs',
    names: /^byow-(save(-\d)?|autosave|runs\/\d+-\d+)\.txt$/,
    merge,
    spareName,
    parse(text) {
      if (text !== last?.text) last = { text, reading: parseSave(text) };
      return last.reading;
    },
    stringify(value) {
      last = { text: stringifySave(value), reading: { value } };
      return last.text;
    },
  };
}

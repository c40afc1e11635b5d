import type { Format } from '../../format.js';
import type { Host } from '../../host.js';

// Both modes keep each earlier run as an item of its own, so that two tabs keep each other's.

/** A kept run's name holds its seed and when it was kept, so that few of them need to be read. */
export interface RunItem {
  readonly name: string;
  readonly seed: string;
  readonly at: number;
}

/** The runs in a folder, newest first. None if storage refuses. */
export function listRuns({ storage }: Host, folder: string): RunItem[] {
  try {
    return storage
      .list(folder)
      .flatMap((name) => {
        const [, seed, at] = /\/(\d+)-(\d+)\.(?:txt|json)$/.exec(name) ?? [];
        return seed ? { name, seed, at: Number(at) } : [];
      })
      .sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}

/** A time later than every run's, which makes a name unused and puts it first whatever the clock says. */
export function timeForNewRun(host: Host, folder: string): number {
  return Math.max(host.now(), (listRuns(host, folder)[0]?.at ?? -1) + 1);
}

/** The `spareName` of a format of runs: an imported run that meets another is kept as an earlier one. */
export function spareNames<Value>(
  nameOf: (run: Value, at: number) => string,
): (theirs: Value, isTaken: (name: string) => boolean, now: number) => string {
  return (theirs, isTaken, now) => {
    let at = now;
    while (isTaken(nameOf(theirs, at))) at++;
    return nameOf(theirs, at);
  };
}

/** A slot parses the stored text before each write. Caching the last text skips that on every autosave. */
export function withLastText<Value>({ parse, stringify }: Format<Value>): Format<Value> {
  let last: { readonly text: string; readonly reading: ReturnType<typeof parse> } | null = null;
  return {
    parse(text) {
      if (text !== last?.text) last = { text, reading: parse(text) };
      return last.reading;
    },
    stringify(value) {
      last = { text: stringify(value), reading: { value } };
      return last.text;
    },
  };
}

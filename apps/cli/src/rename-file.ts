import { renameSync } from 'node:fs';

/** The pauses between tries, in milliseconds. */
const PAUSES = [10, 20, 40, 80, 160, 320, 640];
const IN_USE = /^E(PERM|ACCES|BUSY)$/;

/** Renames a file. Windows refuses while a virus scanner or an indexer has it open, so there it tries again. */
export function renameFile(
  from: string,
  to: string,
  { rename = renameSync, platform = process.platform } = {},
): void {
  for (const pause of platform === 'win32' ? PAUSES : []) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (!IN_USE.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  rename(from, to);
}

import { rmSync, writeFileSync } from 'node:fs';
import { renameFile } from './rename-file.js';

/** Replaces a file whole or not at all: a full disk or a kill leaves the earlier one as it was. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  // Not write-file-atomic: it overlooks a short write, which is how a full disk shows itself.
  const draft = path.replace(/(\.\w+)?$/, `.draft-${process.pid}$1`);
  try {
    writeFileSync(draft, content, { flush: true });
    renameFile(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

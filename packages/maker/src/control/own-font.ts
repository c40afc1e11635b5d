import { LIMITS, PrintError, type FontFile } from '@sprout-arcade/dobble-print/maker';
import type { RunTask } from './run-task.js';

/** Reads a font that the user chose. */
export async function readFont(file: File): Promise<FontFile> {
  if (file.size > LIMITS.fontBytes) {
    throw new PrintError('picture-bytes', { name: file.name, limit: LIMITS.fontBytes / 1e6 });
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** Gives every task the user's font, if there is one by then. */
export function withFont(runTask: RunTask, font: () => FontFile | null): RunTask {
  return (name, input, options) => runTask(name, input, { ...options, font: font() });
}

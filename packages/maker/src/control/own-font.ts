import {
  LIMITS,
  PrintError,
  type DeckSymbol,
  type FontFile,
  type TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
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

/** Sets some symbols' words again. A word that can no longer be drawn keeps the outlines that it has. */
export async function setWordsAgain(
  runTask: RunTask,
  symbols: readonly DeckSymbol[],
  task: TaskOptions,
): Promise<DeckSymbol[]> {
  const words = symbols.flatMap(({ name, word }) => (word ? name : []));
  const set = await runTask('words', { symbols: [], words }, task);
  const letterings = new Map(set.symbols.map(({ name, word }) => [name, word]));
  return symbols.map((symbol) => {
    const word = letterings.get(symbol.name);
    return word ? { ...symbol, word } : symbol;
  });
}

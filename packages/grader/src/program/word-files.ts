import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WordLists } from '@sprout-arcade/wordle-core';

/** Word lists in temporary files, and the variables by which a program finds them. */
export interface WordFiles {
  readonly env: Readonly<Record<'ARCADE_ANSWERS' | 'ARCADE_GUESSES', string>>;
  readonly remove: () => void;
}

/**
 * Writes the answers, and every legal guess, one word a line. Since the guesses include the answers,
 * a program is right whether it looks a guess up in one file or in both.
 */
export function writeWordFiles({ answers, guesses }: WordLists): WordFiles {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-words-'));
  const fileOf = (name: string, words: readonly string[]): string => {
    writeFileSync(join(folder, name), words.map((word) => `${word}\n`).join(''));
    return join(folder, name);
  };
  return {
    env: {
      ARCADE_ANSWERS: fileOf('answers.txt', answers),
      ARCADE_GUESSES: fileOf('guesses.txt', [...new Set([...answers, ...guesses])]),
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

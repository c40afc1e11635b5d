import { fileText } from '@sprout-arcade/lists/file-text';
import { createTranslator } from '@sprout-arcade/locales';
import { snakeMessages } from '@sprout-arcade/locales/snake';
import { problemText } from '@sprout-arcade/play/snake';
import { parseReplay, type ReplayReading } from '@sprout-arcade/snake-core';
import { InputError } from '../failure.js';
import { fileName, readBytes } from '../user-file.js';

/** The replay in a file. One that cannot be played is refused before the terminal is taken over. */
export async function readReplay(path: string): Promise<ReplayReading> {
  if (path === '-') {
    throw new InputError('a replay must be a file, since standard input is needed for the keys.');
  }
  const reading = parseReplay(fileText(await readBytes(path)));
  if (reading.ok) return reading;
  const reason = problemText(reading.problem, createTranslator(snakeMessages));
  throw new InputError(`${fileName(path)}: ${reason}`);
}

import { fileText } from '@sprout-arcade/lists/file-text';
import { createTranslator } from '@sprout-arcade/locales';
import { snakeMessages } from '@sprout-arcade/locales/snake';
import { LINK_MARK, problemText, readGame } from '@sprout-arcade/play/snake';
import type { RecordReading } from '@sprout-arcade/snake-core/ways';
import { InputError } from '../failure.js';
import { fileName, readBytes } from '../user-file.js';

/** The game in a file or a link. It throws an `InputError` for one that cannot be played. */
export async function readFileOrLink(path: string): Promise<RecordReading & { ok: true }> {
  const isLink = path.includes(LINK_MARK);
  const reading = readGame(isLink ? path : fileText(await readBytes(path)));
  if (reading.ok) return reading;
  const reason = problemText(reading.problem, createTranslator(snakeMessages));
  throw new InputError(isLink ? reason : `${fileName(path)}: ${reason}`);
}

/** The replay to watch. One that cannot be played is refused before the terminal is taken over. */
export async function readReplay(path: string): Promise<RecordReading> {
  if (path === '-') {
    throw new InputError('a replay must be a file, since standard input is needed for the keys.');
  }
  return readFileOrLink(path);
}

import {
  accessSync,
  constants,
  createReadStream,
  existsSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { LIMITS, openFile, type Reading, type Remark, type Source } from '@sprout-arcade/lists';
import { errorLine, InputError, noteUnlessRefused, systemReason } from './failure.js';
import { print } from './output.js';
import { replaceFile } from './replace-file.js';
import { FILE_FLAGS } from './user-file-flags.js';

/** What a message calls a file. */
export function fileName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** Tells the user something on standard error, where it stays out of a command's result. */
export function note(message: string): void {
  process.stderr.write(errorLine(message));
}

function failureTo(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
  const reason = isFolder ? 'it is a folder' : systemReason(error);
  return reason ? new InputError(`cannot ${verb} ${fileName(path)}: ${reason}.`) : error;
}

/** Stops once past the limit, which is enough for a reader to refuse: a pipe may never end. */
export async function readBytes(path: string, limit: number = LIMITS.bytes): Promise<Uint8Array> {
  if (path === '-' && process.stdin.isTTY) note('Reading what you type, until the input ends.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw failureTo('read', path, error);
  }
  return Buffer.concat(chunks);
}

/** Most files need no remark, so the translator is loaded only for one. */
async function sentence(path: string, { code, values }: Remark): Promise<string> {
  const { createTranslator } = await import('@sprout-arcade/locales');
  const { listMessages } = await import('@sprout-arcade/locales/lists');
  return `${fileName(path)}: ${createTranslator(listMessages)(code, { ...values, ...FILE_FLAGS })}`;
}

/**
 * Reads a file, or standard input for `-`, with one of the readers of `@sprout-arcade/lists`. Notes
 * go to standard error, and a refusal is thrown as an `InputError`.
 */
export async function readUserFile<Item>(
  path: string,
  read: (source: Source) => Reading<Item>,
): Promise<readonly Item[]> {
  const reading = read(await openFile(await readBytes(path)));
  if (!reading.ok) throw new InputError(await sentence(path, reading.problem));
  for (const remark of reading.notes) noteUnlessRefused(await sentence(path, remark));
  return reading.items;
}

/** The file that writing to `path` replaces. A link is followed, and `source` is never replaced. */
function targetOf(path: string, source: string): string {
  const target = existsSync(path) ? realpathSync.native(path) : path;
  if (source !== '-' && target === realpathSync.native(source)) {
    throw new InputError(`${path} is the file being read. Write to another name.`);
  }
  return target;
}

/** Refuses a path that `writeUserFile` would refuse, before any long work is spent on its content. */
export function requireWritable(path: string, source = '-'): void {
  if (path === '-') return;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new InputError(`cannot write ${path}: it is a folder.`);
    if (existing && !existing.isFile()) return;
    // A source that is missing is left for its reader to report.
    accessSync(dirname(targetOf(path, existsSync(source) ? source : '-')), constants.W_OK);
  } catch (error) {
    throw failureTo('write', path, error);
  }
}

/** Writes a file whole or not at all, or standard output for `-`. It never replaces `source`. */
export async function writeUserFile(
  path: string,
  content: string | Uint8Array,
  source = '-',
): Promise<void> {
  if (path === '-') return print(content);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe is written to, and a link is followed: neither is replaced.
    if (existing && !existing.isFile()) {
      writeFileSync(path, content);
      return;
    }
    replaceFile(targetOf(path, source), content);
  } catch (error) {
    throw failureTo('write', path, error);
  }
}

import { exitWith } from './failure.js';

/** How much of a log may wait in memory for a reader that has stopped reading. */
const LOG_BACKLOG_BYTES = 1_000_000;

let isLost = false;
let isResult = true;

/**
 * Lets the work go on when a stream cannot be written. Standard error is only ever a log. A reader
 * of standard output that has seen enough, such as `head`, closes the pipe, which is no error, and
 * files are still to be written. Any other failure there loses the result, and so ends the command.
 */
export function watchOutput(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    isLost = true;
    if (isResult && error.code !== 'EPIPE' && error.code !== 'EOF') exitWith(error);
  });
}

/** For a command whose result is not what it prints: no failure of standard output then ends it. */
export function treatOutputAsLog(): void {
  isResult = false;
}

/** Whether nothing reads standard output any more. Long work that would only be printed can stop. */
export function isOutputLost(): boolean {
  return isLost;
}

/** Writes to standard output, and waits while its reader is behind. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (isLost) return;
  const { stdout } = process;
  if (stdout.write(text)) return;
  await new Promise<void>((resolve) => {
    const resume = (): void => {
      stdout.off('drain', resume).off('error', resume);
      resolve();
    };
    stdout.on('drain', resume).on('error', resume);
  });
}

/** Writes to standard error, and drops the line if its reader is far behind. */
export function writeLog(line: string): void {
  if (process.stderr.writableLength < LOG_BACKLOG_BYTES) process.stderr.write(line);
}

/** Shows one line of progress on a terminal, in place of the last. An empty one clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}

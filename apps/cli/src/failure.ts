import { writeSync } from 'node:fs';

/** What the command's exit status means. */
export const ExitStatus = { NEGATIVE_ANSWER: 1, BAD_INPUT: 2, CRASH: 70 } as const;

/** Bad usage or input. Its message says what was wrong, where, and what to do instead. */
export class InputError extends Error {}

/** The system's words for a failed file or socket call, such as "no such file or directory". */
export function systemReason(error: unknown): string | undefined {
  // Importing it would load every part of `util` at each start.
  const { getSystemErrorMap } = process.getBuiltinModule('node:util');
  return getSystemErrorMap().get((error as NodeJS.ErrnoException | null)?.errno ?? 0)?.[1];
}

/** One line for standard error. It may quote the user, so it carries no control codes. */
export function errorLine(message: string): string {
  const text = message.trim().replace(/\s*\n\s*/g, ' ');
  return `arcade: ${text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD')}\n`;
}

const heldNotes: string[] = [];

/** Says how some input was read, once it has been accepted. A refusal takes it into its own line. */
export function noteUnlessRefused(message: string): void {
  heldNotes.push(message);
  setImmediate(() => process.stderr.write(heldNotes.splice(0).map(errorLine).join('')));
}

/** Ends the process with one line on standard error, and never a stack trace. */
export function exitWith(error: unknown): never {
  const isExpected = error instanceof InputError || systemReason(error) !== undefined;
  const message = [error instanceof Error ? error.message : String(error), ...heldNotes].join(' ');
  // Added last, this runs after the listener that restores the terminal, so the line stays visible.
  process.on('exit', () => {
    try {
      writeSync(2, errorLine(isExpected ? message : `unexpected error: ${message}`));
    } catch {
      // Standard error is lost, so the status alone must tell.
    }
  });
  process.exit(isExpected ? ExitStatus.BAD_INPUT : ExitStatus.CRASH);
}

import { createAllowance } from './allowance.js';
import { startDialogue, type Dialogue } from './dialogue.js';
import { ProgramFault } from './fault.js';
import type { Program } from './process-group.js';
import { runProgram } from './run.js';

/** A student's program, as a grader sees it. Its methods reject with a `ProgramFault`. */
export interface Submission {
  /** What a student would type to start it. */
  readonly command: string;
  /** Runs it once with a last argument, and gives what it printed. */
  readonly run: (argument: string, mostCharacters?: number) => Promise<string>;
  /** Starts it, to be asked line by line. */
  readonly start: () => Dialogue;
}

const BUILD_SECONDS = 300;

/** Runs the command that builds a program, and gives the fault of a program that it failed to build. */
export async function buildProgram(
  command: string,
  folder?: string,
): Promise<ProgramFault | undefined> {
  try {
    await runProgram({ command, folder, seconds: BUILD_SECONDS });
    return undefined;
  } catch (error) {
    if (!(error instanceof ProgramFault)) throw error;
    const message = `was not built, since "${command}" ${error.message}`;
    return new ProgramFault('not-started', message, error.errorOutput);
  }
}

/** A program as a submission. One with a `buildFault` is never run, since an older build may be there. */
export function openSubmission(program: Program, buildFault?: ProgramFault): Submission {
  // One that has answered may hang only on some inputs, such as a deck that cannot be made.
  const { refusal, attempt } = createAllowance(program.seconds, { hangs: 3, unlessAnswered: true });

  function start(): Dialogue {
    const fault = buildFault ?? refusal();
    if (fault) {
      const ask = (): Promise<never> => Promise.reject(fault);
      return { tell: () => undefined, ask, end: () => Promise.resolve() };
    }
    const dialogue = startDialogue(program);
    return { ...dialogue, ask: (line) => attempt(() => dialogue.ask(line)) };
  }

  return {
    command: program.command,
    run: (argument, most) =>
      buildFault ? Promise.reject(buildFault) : attempt(() => runProgram(program, argument, most)),
    start,
  };
}

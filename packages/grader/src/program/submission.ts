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

/** Passes one request on to a program, unless asking it is known to be useless. */
type Attempt = <Reply>(request: () => Promise<Reply>) => Promise<Reply>;

const MOST_HANGS = 3;
const BUILD_SECONDS = 300;

/**
 * Gives up on a program that has hung three times and never answered, so that it does not cost the
 * time limit again for every line. With `refusal`, it gives up at once.
 */
function createAttempt(refusal?: ProgramFault): Attempt {
  let hangs = 0;
  let hasAnswered = false;
  return async (request) => {
    if (refusal) throw refusal;
    try {
      const reply = await request();
      hasAnswered = true;
      return reply;
    } catch (error) {
      const isHung = error instanceof ProgramFault && error.ending === 'hung';
      if (isHung && !hasAnswered && ++hangs === MOST_HANGS) refusal = error;
      throw error;
    }
  };
}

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
  const attempt = createAttempt(buildFault);

  function start(): Dialogue {
    if (buildFault) {
      const ask = (): Promise<never> => Promise.reject(buildFault);
      return { tell: () => undefined, ask, end: () => Promise.resolve() };
    }
    const dialogue = startDialogue(program);
    return { ...dialogue, ask: (line) => attempt(() => dialogue.ask(line)) };
  }

  return {
    command: program.command,
    run: (argument, most) => attempt(() => runProgram(program, argument, most)),
    start,
  };
}

import type { ProgramFault } from './fault.js';
import {
  flooded,
  MOST_CHARACTERS,
  startGroup,
  type ProcessGroup,
  type Program,
} from './process-group.js';

/** A running program that is sent lines, and answers with lines. */
export interface Dialogue {
  /** Its process group, for a caller that sets further limits. */
  readonly group?: Pick<ProcessGroup, 'id' | 'kill'>;
  /** Sends a line that takes no reply. */
  readonly tell: (line: string) => void;
  /**
   * Sends a line, and gives the next that is not blank, trimmed. Ask one thing at a time. Once it
   * has rejected with a `ProgramFault`, the program has been ended and it always will.
   */
  readonly ask: (line: string) => Promise<string>;
  /** Ends the program's input, and then its process group. Always call it. */
  readonly end: () => Promise<void>;
}

/** How long a program has to stop by itself, once its input has ended. */
const STOP_GRACE_MS = 500;

/** Starts a program. Its first reply may take `startSeconds`, for a compiler or a virtual machine. */
export function startDialogue(program: Program, startSeconds = program.seconds): Dialogue {
  const group = startGroup(program);
  let unread = '';
  let fault: ProgramFault | undefined;
  let waiting: { resolve: (line: string) => void; reject: (fault: Error) => void } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let seconds = Math.max(startSeconds, program.seconds);

  function nextLine(): string | undefined {
    for (let end = unread.indexOf('\n'); end >= 0; end = unread.indexOf('\n')) {
      const line = unread.slice(0, end).trim();
      unread = unread.slice(end + 1);
      if (line !== '') return line;
    }
    return undefined;
  }

  function deliver(): void {
    if (!waiting) return;
    const line = nextLine();
    if (line !== undefined) waiting.resolve(line);
    else if (fault) waiting.reject(fault);
    else return;
    waiting = undefined;
    clearTimeout(timer);
  }

  function stop(reason: ProgramFault): void {
    fault ??= reason;
    unread = '';
    group.kill();
    group.output.destroy();
    deliver();
  }

  function giveUp(limit: number): void {
    const hint = 'Is each reply ended with a newline, and flushed?';
    stop(group.fault('hung', `gave no reply within ${limit} s. ${hint}`));
  }

  group.output.on('data', (text: string) => {
    unread += text;
    if (unread.length > MOST_CHARACTERS) stop(flooded(group));
    else deliver();
  });
  void group.ended.then((exit) => {
    fault ??= exit ?? group.fault('exited', 'exited with status 0');
    // Its last line counts, even without a line break.
    unread += '\n';
    deliver();
  });

  function tell(line: string): void {
    if (!fault) group.input.write(`${line}\n`);
  }

  return {
    group,
    tell,
    ask: (line) =>
      new Promise((resolve, reject) => {
        tell(line);
        waiting = { resolve, reject };
        timer = setTimeout(giveUp, seconds * 1000, seconds);
        seconds = program.seconds;
        deliver();
      }),
    async end() {
      group.input.end();
      const grace = setTimeout(group.kill, STOP_GRACE_MS);
      await group.ended;
      clearTimeout(grace);
    },
  };
}

import { spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { ProgramFault } from './fault.js';

/** Another's program, and what it is allowed. */
export interface Program {
  /** A shell command. */
  readonly command: string;
  /** For one reply, or for one whole run. */
  readonly seconds: number;
  /** Where it runs: the current folder by default. */
  readonly folder?: string;
  /** Added to the caller's environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** Is given its standard error as it comes. Either way, a fault carries the end of it. */
  readonly onErrorOutput?: (text: string) => void;
}

/** How much a program may print that has not been asked for, or in one run. */
export const MOST_CHARACTERS = 1_000_000;

/** A running command, with every process that it starts. */
export interface ProcessGroup {
  /** The system's number for the group, if it started. */
  readonly id: number | undefined;
  readonly input: Writable;
  /** Gives strings. */
  readonly output: Readable;
  /** Settles when the group has ended and its output has been read. Null means status 0. */
  readonly ended: Promise<ProgramFault | null>;
  /** Ends the group now. */
  readonly kill: () => void;
  /** A fault that carries its standard error so far. */
  readonly fault: (ending: ProgramFault['ending'], message: string) => ProgramFault;
}

const KEPT_ERROR_CHARACTERS = 1000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** How long a process that has left the group may keep the pipes open. */
const PIPE_GRACE_MS = 1000;

/** The statuses by which a shell says that it could not run a command. */
const SHELL_REFUSALS = new Map([
  [126, 'the command cannot be run'],
  [127, 'the command was not found'],
]);

const running = new Set<number>();

function killGroup(id: number): void {
  if (!running.delete(id)) return;
  if (running.size === 0) watchThisProcess('off');
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(id), '/t', '/f']);
    else process.kill(-id, 'SIGKILL');
  } catch {
    // Every process in it has ended already.
  }
}

function killAll(): void {
  for (const id of running) killGroup(id);
}

/** A group of its own does not hear the terminal's Ctrl-C, so it is ended before this process is. */
function passSignal(signal: NodeJS.Signals): void {
  killAll();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function watchThisProcess(change: 'on' | 'off'): void {
  process[change]('exit', killAll);
  for (const signal of SIGNALS) process[change](signal, passSignal);
}

/** Starts a command in a process group of its own. Only the main thread hears signals, so call it there. */
export function startGroup({ command, folder, env, onErrorOutput }: Program): ProcessGroup {
  const child = spawn(command, {
    shell: true,
    cwd: folder,
    env: { ...process.env, ...env },
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const { pid, stdin, stdout, stderr } = child;
  if (pid !== undefined) {
    if (running.size === 0) watchThisProcess('on');
    running.add(pid);
  }

  let errorOutput = '';
  stderr.setEncoding('utf8').on('data', (text: string) => {
    errorOutput = (errorOutput + text).slice(-KEPT_ERROR_CHARACTERS);
    onErrorOutput?.(text);
  });
  // A program may end without reading its input, which its exit then reports.
  stdin.on('error', () => undefined);

  const fault: ProcessGroup['fault'] = (ending, message) =>
    new ProgramFault(ending, message, errorOutput.trimEnd());
  const kill = (): void => {
    if (pid !== undefined) killGroup(pid);
  };

  const ended = new Promise<ProgramFault | null>((resolve) => {
    let grace: NodeJS.Timeout | undefined;
    child.on('error', ({ message }) => resolve(fault('not-started', `did not start: ${message}`)));
    child.on('exit', () => {
      kill();
      grace = setTimeout(() => {
        for (const pipe of [stdout, stderr]) pipe.destroy();
      }, PIPE_GRACE_MS);
    });
    child.on('close', (status, signal) => {
      clearTimeout(grace);
      const refusal = SHELL_REFUSALS.get(status ?? 0);
      if (refusal) resolve(fault('not-started', `did not start: ${refusal}`));
      else if (status === 0) resolve(null);
      else resolve(fault('exited', `exited with ${signal ?? `status ${String(status)}`}`));
    });
  });
  return { id: pid, input: stdin, output: stdout.setEncoding('utf8'), ended, kill, fault };
}

/** The fault of a program that has printed too much. */
export function flooded(group: ProcessGroup, most = MOST_CHARACTERS): ProgramFault {
  return group.fault('flooded', `printed over ${most.toLocaleString('en')} characters`);
}

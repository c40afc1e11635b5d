import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';
import { exitWith } from '../failure.js';
import { createProgram } from '../program.js';
import { scratchFolder, type runArcade } from './run.js';

/** Thrown in place of ending the process. */
class Exit extends Error {}

/**
 * Runs the command's source as `runArcade` runs its build, but without the cost of a process. It
 * stands in for this process's streams meanwhile, so only one may run at a time. It does not suit a
 * command that needs a terminal, a worker or files that the build copies.
 */
export async function runInProcess(
  ...[args, { home = scratchFolder(), input = '' } = {}]: Parameters<typeof runArcade>
) {
  const result = { status: 0, stdout: '', stderr: '' };
  const capture = (name: 'stdout' | 'stderr', text: unknown) =>
    (result[name] += Buffer.from(text as string).toString()).length;
  const [folder, earlierListeners] = [process.cwd(), process.listeners('exit')];
  const stdin = Readable.from([Buffer.from(input)]);
  const spies = [
    vi.spyOn(process as { stdin: Readable }, 'stdin', 'get').mockReturnValue(stdin),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => capture('stdout', text) >= 0),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => capture('stderr', text) >= 0),
    vi.spyOn(process, 'exit').mockImplementation((status) => {
      process.exitCode = status ?? process.exitCode;
      throw new Exit();
    }),
  ];

  /** Calls the listeners that the command added, in which `exitWith` writes its line. */
  function runExitListeners() {
    const spy = vi.spyOn(fs, 'writeSync').mockImplementation((_, text) => capture('stderr', text));
    syncBuiltinESMExports();
    for (const listener of process.listeners('exit')) {
      if (earlierListeners.includes(listener)) continue;
      process.off('exit', listener);
      listener(result.status);
    }
    spy.mockRestore();
    syncBuiltinESMExports();
  }

  vi.stubEnv('ARCADE_HOME', home);
  process.chdir(home);
  try {
    await createProgram()
      .parseAsync(args, { from: 'user' })
      // Held notes are written on the next turn of the event loop.
      .then(() => setImmediate())
      .catch((error: unknown) => (error instanceof Exit ? undefined : exitWith(error)))
      .catch(() => undefined);
    result.status = Number(process.exitCode ?? 0);
    runExitListeners();
    return { ...result };
  } finally {
    // A real process would have ended before any notes that are still held were written.
    await setImmediate();
    process.exitCode = undefined;
    process.chdir(folder);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}

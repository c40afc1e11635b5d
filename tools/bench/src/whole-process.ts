import { spawnSync } from 'node:child_process';
import { ARCADE } from './arcade.js';

/** What a process printed, and what it cost. */
export interface Run {
  readonly output: string;
  /** User and system time, on every thread. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Reading extra certificates would add the same to every start of Node, and to no peer's. */
export const TIMED_ENV: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs a shell command. The shell's `times` measures ours and the peer in the very same way. */
export function timeCommand(command: string, args: readonly string[]): Run {
  const script = `${command} "$@" && times >&4`;
  const { status, output, error } = spawnSync('bash', ['-c', script, 'bash', ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe', 'pipe'],
    env: TIMED_ENV,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw error ?? new Error(`"${command} ${args.join(' ')}" failed.`);
  // The last two of four times such as 1m2.345s are those of the shell's children.
  const cpuSeconds = [...(output[4] ?? '').matchAll(/(\d+)m([\d.,]+)s/g)]
    .slice(-2)
    .reduce(
      (sum, [, minutes, seconds]) =>
        sum + 60 * Number(minutes) + Number(seconds?.replace(',', '.')),
      0,
    );
  return { output: output[1] ?? '', cpuSeconds, megabytes: (Number(output[3]) * 1024) / 1e6 };
}

/** Runs the built command with `--json`. Only such a run knows its `megabytes`. */
export function timeArcade(args: readonly string[], arcade = ARCADE): Run {
  const reporter = new URL('peak-memory.js', import.meta.url).href;
  return timeCommand('', [process.execPath, '--import', reporter, arcade, ...args, '--json']);
}

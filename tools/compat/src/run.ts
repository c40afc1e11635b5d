import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** How a frozen program ended, and what it printed. */
export interface Run {
  readonly status: number | null;
  readonly output: string;
}

/** Runs a compiled program in plain Node: all its tests, or those whose titles match `title`. */
export function runProgram(project: string, name: string, title = '.'): Run {
  const file = join('programs', `${name}.js`);
  const args = ['--test-reporter=spec', `--test-name-pattern=${title}`, file];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: project,
    env: { ...process.env, NODE_OPTIONS: '', NO_COLOR: '1' },
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

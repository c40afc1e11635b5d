import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built command: turbo builds it before the tests. */
export const ARCADE = fileURLToPath(new URL('../../dist/index.js', import.meta.url));

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

interface RunOptions {
  /** Both the data folder and the working folder; a new one by default. */
  home?: string;
  input?: string | Uint8Array;
  databaseUrl?: string;
}

/** Runs the built command without a terminal. */
export function runArcade(args: string[], options: RunOptions = {}) {
  const { home = scratchFolder(), input = '', databaseUrl = '' } = options;
  const { status, stdout, stderr } = spawnSync(process.execPath, [ARCADE, ...args], {
    cwd: home,
    env: { ...process.env, ARCADE_HOME: home, DATABASE_URL: databaseUrl },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    input,
  });
  return { status, stdout, stderr };
}

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { TestContext } from 'node:test';

const INSTALLED = resolve('node_modules/@sprout-arcade/cli');
const { bin } = JSON.parse(readFileSync(join(INSTALLED, 'package.json'), 'utf8')) as {
  bin: { arcade: string };
};

/** The installed command's script. */
export const ARCADE = join(INSTALLED, bin.arcade);

/** A guard against a reply that never comes. Nothing here is timed. */
export const NO_HANG = { timeout: 90_000 };

/** Makes a folder of files, to be both the working folder and the data folder. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(resolve('home-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Process options that keep the command away from the settings and data of whoever runs this. */
export function inside(folder: string): { cwd: string; env: Record<string, string> } {
  return { cwd: folder, env: { ARCADE_HOME: folder, TERM: 'xterm-256color' } };
}

/** Runs a command line, asserts its exit status, and gives its standard output. */
export function arcade(
  line: string,
  { folder = folderWith(), status = 0, input = '' } = {},
): string {
  const args = [ARCADE, ...line.split(' ').filter(Boolean)];
  const run = spawnSync(process.execPath, args, {
    ...inside(folder),
    ...NO_HANG,
    input,
    encoding: 'utf8',
  });
  assert.equal(
    run.status,
    status,
    `"arcade ${line}" exited with ${String(run.status)}: ${run.stderr}`,
  );
  return run.stdout;
}

/** The same with `--json`, parsed. */
export function arcadeJson(line: string, options?: Parameters<typeof arcade>[1]): unknown {
  return JSON.parse(arcade(`${line} --json`, options));
}

/** Reads a file that the command wrote. */
export function read(folder: string, name: string): string {
  return readFileSync(join(folder, name), 'utf8');
}

/** Starts `arcade serve` on a free loopback port until the test ends, and gives what it printed. */
export async function serve(
  test: TestContext,
  flags = '',
  { folder = folderWith(), env = {} } = {},
): Promise<{ url: string }> {
  const args = [ARCADE, ...`serve --port 0 --json ${flags}`.trim().split(' ')];
  const server = spawn(process.execPath, args, {
    cwd: folder,
    env: { ...inside(folder).env, ...env },
  });
  const closed = once(server, 'close');
  test.after(async () => {
    server.kill();
    await closed;
  });
  let log = '';
  server.stderr.on('data', (text) => (log += String(text)));
  for await (const line of createInterface(server.stdout))
    return JSON.parse(line) as { url: string };
  await closed;
  throw new Error(`"arcade serve ${flags}" did not start: ${log}`);
}

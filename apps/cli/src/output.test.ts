import { spawn, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ARCADE, scratchFolder } from './testing/run.js';
import { serveArcade } from './testing/serve.js';

/** Runs the command with nobody reading, as in `arcade … 2>&1 | true`. */
async function runUnread(command: string, stdio: StdioOptions = 'pipe') {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [ARCADE, ...command.split(' ')], { cwd, stdio });
  child.stdout?.destroy();
  child.stderr?.destroy();
  await once(child, 'exit');
  return { status: child.exitCode, wrote: (name: string) => existsSync(join(cwd, name)) };
}

it.each([
  // It has a note on the 36 cards that 7 a card gives.
  ['dobble print --per-card 7 --output deck.pdf', 'deck.pdf'],
  ['snake simulate --agent cycle --games 3 --json --replays games', 'games'],
])('arcade %s writes its file though nobody reads', async (command, file) => {
  const { status, wrote } = await runUnread(command);
  expect([status, wrote(file)]).toEqual([0, true]);
});

it('a refusal keeps its status though nobody reads', async () => {
  expect(await runUnread('dobble check missing.csv')).toHaveProperty('status', 2);
});

it.runIf(existsSync('/dev/full'))('a result that a full disk loses is a failure', async () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  expect(await runUnread('dobble deck 3', ['ignore', full, full])).toHaveProperty('status', 2);
});

it('a server goes on when its log is closed', async () => {
  const server = await serveArcade(['--log-level', 'debug']);
  server.child.stderr.destroy();
  for (let game = 0; game < 20; game++) expect(await server.connect()).toBeGreaterThan(0);
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runArcade, scratchFolder } from '../testing/run.js';

// `pnpm installs` builds and runs every starter, which takes compilers.

it('writes a project whose README has the command that grades it', () => {
  const home = scratchFolder();
  const { stdout } = runArcade('starter dobble --language python --json'.split(' '), { home });
  const { files } = JSON.parse(stdout) as { files: string[] };
  expect(files).toEqual(['README.md', 'main.py'].map((name) => join('dobble-python', name)));
  expect(readFileSync(join(home, files[0]!), 'utf8')).toContain(
    'arcade grade dobble --run "python3 main.py"',
  );
});

it('writes nothing where it would replace a file', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'main.cpp'), 'my work');
  const { status, stderr } = runArcade('starter snake --language cpp .'.split(' '), { home });
  expect([status, stderr]).toEqual([2, expect.stringContaining('main.cpp exists')]);
  expect([readdirSync(home), readFileSync(join(home, 'main.cpp'), 'utf8')]).toEqual([
    ['main.cpp'],
    'my work',
  ]);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runInProcess } from './testing/in-process.js';
import { scratchFolder } from './testing/run.js';

const deckOf = (input: string | Uint8Array, ...flags: string[]) =>
  runInProcess(['dobble', 'deck', '2', '--symbols', '-', ...flags], { input });

it('suggests --encoding for garbled text, and reads it with that', async () => {
  const input = Buffer.from('c\x9Cur\nchèvre\nélan', 'latin1');
  expect((await deckOf(input)).stderr).toMatch(/Line 1 .*--encoding.*windows-1252/s);
  expect((await deckOf(input, '--encoding', 'windows-1252')).stdout).toContain('cœur\tchèvre');
});

it('names the flag that settles a line which may continue a definition', async () => {
  const input = 'perro\tdog\npet\ngato\tcat\npato\tduck';
  expect((await deckOf(input, '--column', '1')).stderr).toMatch(/Line 2.*--lone-lines/s);
  const { stdout } = await deckOf(input, '--column', '2', '--lone-lines', 'join');
  expect(stdout).toContain('dog pet\tcat');
});

it('opens a file that is a workbook as one', async () => {
  expect((await deckOf('PK\x03\x04')).stderr).toContain('not an .xlsx workbook');
});

it('takes an empty list of guesses, but not of answers', async () => {
  const empty = join(scratchFolder(), 'none.json');
  writeFileSync(empty, '[]');
  const solve = (...flags: string[]) =>
    runInProcess(['wordle', 'solve', ...flags], { input: '["group"]' });
  expect(await solve('--answers', '-', '--guesses', empty)).toMatchObject({ status: 0 });
  expect((await solve('--answers', empty)).stderr).toContain('no entries');
});

it('imports an export that PowerShell saved as UTF-16', async () => {
  const asUtf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const home = scratchFolder();
  await runInProcess(['byow', 'run', 'N42S:Q'], { home });
  for (const group of [['byow'], []]) {
    const { stdout } = await runInProcess([...group, 'export', '-'], { home });
    const other = scratchFolder();
    await runInProcess([...group, 'import', '-'], { home: other, input: asUtf16(stdout) });
    expect((await runInProcess(['byow', 'export', '-'], { home: other })).stdout).toContain('42');
  }
});

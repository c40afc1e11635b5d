import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createFileStore, getWorldFromInput } from './index.js';

vi.mock('node:fs', { spy: true });

let folder = '';
const read = (name: string) => fs.readFileSync(join(folder, name), 'utf8');

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'byow-'));
  vi.spyOn(process, 'cwd').mockReturnValue(folder);
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test('by default the save is one .txt file in the working folder', () => {
  expect(getWorldFromInput('L')).toEqual([]);
  getWorldFromInput('N999SDDD:Q');
  expect(getWorldFromInput('LWWW')).toEqual(getWorldFromInput('N999SDDDWWW'));
  expect(fs.readdirSync(folder)).toEqual(['byow-save.txt']);
});

test('a store makes its folder', () => {
  getWorldFromInput('N1S:Q', { store: createFileStore('saves/mine.txt') });
  expect(read('saves/mine.txt')).toContain('"seed": "1"');
});

test('when the disk fills during a save, the earlier save is whole and the caller is told', () => {
  getWorldFromInput('N1S:Q');
  const earlier = read('byow-save.txt');
  vi.mocked(fs.writeFileSync).mockImplementationOnce((path) => {
    fs.appendFileSync(path, '{"version":');
    throw new Error('ENOSPC: no space left on device');
  });
  expect(() => getWorldFromInput('N2S:Q')).toThrow(/could not save.*no space left/);
  expect(read('byow-save.txt')).toBe(earlier);
  expect(fs.readdirSync(folder)).toEqual(['byow-save.txt']);
});

test('each save that cannot be loaded is set aside under a name of its own', () => {
  for (const copy of [1, 2]) {
    fs.writeFileSync(join(folder, 'byow-save.txt'), `junk ${copy}`);
    expect(() => getWorldFromInput('L')).toThrow(`byow-save.damaged-${copy}.txt`);
    expect(read(`byow-save.damaged-${copy}.txt`)).toBe(`junk ${copy}`);
  }
});

test('saving does not overwrite what a later release wrote', () => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValue();
  fs.writeFileSync(join(folder, 'byow-save.txt'), '{"version":99}');
  getWorldFromInput('N1S:Q');
  expect(read('byow-save.newer-1.txt')).toBe('{"version":99}');
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('newer release'));
});

import { expect, it, vi } from 'vitest';
import { renameFile } from './rename-file.js';

/** A rename that fails with each of these codes in turn, and then works. */
const failing = (...codes: string[]) =>
  vi.fn(() => {
    const code = codes.shift();
    if (code) throw Object.assign(new Error(code), { code });
  });

it('waits on Windows for another program to let go of the file', () => {
  const rename = failing('EPERM', 'EBUSY', 'EACCES');
  renameFile('a', 'b', { rename, platform: 'win32' });
  expect(rename.mock.calls).toEqual(Array(4).fill(['a', 'b']));
});

it.each([
  ['win32', 'EPERM', 8],
  ['win32', 'ENOENT', 1],
  ['linux', 'EPERM', 1],
] as const)('on %s reports a lasting %s after %i tries', (platform, code, tries) => {
  const rename = failing(...Array<string>(99).fill(code));
  expect(() => renameFile('a', 'b', { rename, platform })).toThrow(code);
  expect(rename).toHaveBeenCalledTimes(tries);
});

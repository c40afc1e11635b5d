import { expect, it } from 'vitest';
import { backupFormat, restoreBackup, takeBackup } from './backup.js';
import { createTestHost } from './testing/host.js';

function hostWith(stored: Record<string, string>) {
  const host = createTestHost();
  for (const [name, text] of Object.entries(stored)) host.storage.write(name, text);
  return host;
}

it('carries everything stored through one file, and a second import changes nothing', () => {
  const stored = { 'byow-save.txt': 'a world', 'results/day-3.json': '{}' };
  const file = backupFormat.stringify({
    stored: takeBackup(hostWith({ ...stored, 'server.sqlite': '' }).storage),
  });
  expect(backupFormat.parse(file)).toEqual({ value: { stored } });
  const host = hostWith({});
  expect([restoreBackup(host, stored), restoreBackup(host, stored)]).toMatchObject([
    { replaced: 0 },
    { replaced: 0 },
  ]);
  expect(takeBackup(host.storage)).toEqual(stored);
});

it('keeps what it replaces, and what it does not mention', () => {
  const host = hostWith({ 'a.txt': 'mine', 'b.txt': 'only here' });
  expect(restoreBackup(host, { 'a.txt': 'theirs' }).replaced).toBe(1);
  expect(takeBackup(host.storage)).toEqual({
    'a.txt': 'theirs',
    'b.txt': 'only here',
    'replaced/0/a.txt': 'mine',
  });
});

it('can be undone', () => {
  const host = hostWith({ 'a.txt': 'mine' });
  restoreBackup(host, { 'a.txt': 'theirs', 'b.txt': 'new' }).undo();
  expect(takeBackup(host.storage)).toEqual({ 'a.txt': 'mine' });
});

it('puts everything back when storage fills halfway', () => {
  const { storage } = hostWith({ 'a.txt': 'mine' });
  const write = (name: string, text: string) => {
    if (name === 'c.txt') throw new Error('full');
    storage.write(name, text);
  };
  expect(() =>
    restoreBackup(createTestHost({ ...storage, write }), {
      'a.txt': '1',
      'b.txt': '2',
      'c.txt': '3',
    }),
  ).toThrow('full');
  expect(takeBackup(storage)).toEqual({ 'a.txt': 'mine' });
});

it.each(['../a.txt', '/etc/a.txt', 'a/../../b.txt', 'C:\\a.txt', 'server.sqlite'])(
  'refuses a file that names %s',
  (name) => {
    expect(backupFormat.parse(backupFormat.stringify({ stored: { [name]: '' } }))).toEqual({
      fault: 'damaged',
    });
  },
);

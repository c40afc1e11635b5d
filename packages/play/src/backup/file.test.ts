import { expect, it } from 'vitest';
import { backupOf, importInto } from '../testing/backup.js';
import { createTestHost } from '../testing/host.js';
import { applyChanges } from './apply.js';
import { readExport, readStorage, writeBackup } from './file.js';

const read = (text: string) => readExport(new TextEncoder().encode(text));

function hostWith(stored: Record<string, string>) {
  const host = createTestHost();
  for (const [name, text] of Object.entries(stored)) host.storage.write(name, text);
  return host;
}

it('carries items of no known format, and a second import changes nothing', () => {
  const stored = { 'replaced/5/byow-save.txt': 'a world', 'later-game.json': '{}' };
  const file = backupOf(hostWith({ ...stored, 'server.sqlite': '' }));
  const host = createTestHost();
  expect(importInto(host, file)).toEqual(['added unknown', 'added unknown']);
  expect(importInto(host, file)).toEqual([]);
  expect(readStorage(host.storage)).toEqual(stored);
});

it('keeps both of two unknown items of one name, however alike others are', () => {
  const host = hostWith({ 'a.txt': 'mine', 'b.txt': 'theirs' });
  const file = backupOf(hostWith({ 'a.txt': 'theirs' }));
  expect([importInto(host, file), importInto(host, file)]).toEqual([['added unknown'], []]);
  expect(readStorage(host.storage)).toMatchObject({
    'a.txt': 'mine',
    'a.imported-1.txt': 'theirs',
  });
});

it('writes only what it will read, counted in bytes', () => {
  const stored = { 'a.txt': '字'.repeat(100) };
  const bytes = writeBackup(stored)!;
  expect(readExport(writeBackup(stored, bytes.length)!, bytes.length)).toEqual({ stored });
  expect(writeBackup(stored, bytes.length - 1)).toBeNull();
  expect(readExport(bytes, bytes.length - 1)).toEqual({ fault: 'large' });
});

it('reads a file that an editor gave a byte order mark and other line ends', () => {
  const text = JSON.stringify({ version: 1, data: { stored: { 'a.txt': 'x' } } }, null, 2);
  expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({ stored: { 'a.txt': 'x' } });
});

const result = { id: 'a', kind: 'quad', length: 5, won: true, guesses: 8, hard: false, at: 1 };
const statistics = (results: object[], version = 1) =>
  JSON.stringify({ version, data: { results } });

it.each([
  ['text', 'hello', 'damaged'],
  ['statistics of a later version', statistics([result], 99), 'newer'],
  ['a backup of a later version', '{"version":2,"data":{"stored":{}}}', 'newer'],
])('refuses %s whole', (_, text, fault) => {
  expect(read(text)).toEqual({ fault });
});

it.each([
  [statistics([result, { ...result, id: 'b', guesses: 10 }]), 2, 'guesses'],
  [statistics([{ ...result, id: '../a' }]), 1, 'id'],
  [statistics([{ ...result, kind: 'daily', guesses: 3 }]), 1, 'daily'],
  [statistics([{ ...result, kind: 'other' }]), 1, 'kind'],
  [statistics([result], 2), 1, 'language'],
  [statistics([result, []]), 2, 'id'],
])('refuses damaged statistics whole, and names the game and field: %#', (text, game, field) => {
  expect(read(text)).toEqual({ fault: 'badGame', game, field });
});

it.each(['../a.txt', '/etc/a.txt', 'a/../../b.txt', 'C:\\a.txt', 'server.sqlite'])(
  'refuses a file that names %s',
  (name) => {
    const text = JSON.stringify({ version: 1, data: { stored: { [name]: '' } } });
    expect(read(text)).toEqual({ fault: 'damaged' });
  },
);

it('undoes its changes on request', () => {
  const stored = { 'a.txt': 'mine', 'c.txt': 'mine too' };
  const { storage } = hostWith(stored);
  const undo = applyChanges(storage, { 'a.txt': 'theirs', 'b.txt': 'new', 'c.txt': undefined });
  expect(readStorage(storage)).toEqual({ 'a.txt': 'theirs', 'b.txt': 'new' });
  undo();
  expect(readStorage(storage)).toEqual(stored);
});

it('puts everything back when storage fills halfway', () => {
  const { storage } = hostWith({ 'a.txt': 'mine' });
  const write = (name: string, text: string) => {
    if (name === 'c.txt') throw new Error('full');
    storage.write(name, text);
  };
  const changes = { 'a.txt': '1', 'b.txt': '2', 'c.txt': '3' };
  expect(() => applyChanges({ ...storage, write }, changes)).toThrow('full');
  expect(readStorage(storage)).toEqual({ 'a.txt': 'mine' });
});

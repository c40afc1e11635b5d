import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runArcade, scratchFolder } from '../testing/run.js';

const sample = (path: string) =>
  readFileSync(new URL(`../../../../packages/${path}`, import.meta.url), 'utf8');

it('merges into another folder, and replaces only after saying what would go', () => {
  const [from, to] = [{ home: scratchFolder() }, { home: scratchFolder() }];
  const theirs = runArcade(['byow', 'run', 'N1SD:Q'], from).stdout;
  const mine = runArcade(['byow', 'run', 'N2S:Q'], to).stdout;
  const input = runArcade(['export'], from).stdout;
  const importIt = (...flags: string[]) => runArcade(['import', '-', ...flags], { ...to, input });

  const merged = importIt();
  expect([merged.status, merged.stderr]).toEqual([0, expect.stringContaining('Earlier runs')]);
  const { status, stderr } = importIt('--replace');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/for good: 1 dungeon run.*--yes/)]);
  expect(runArcade(['byow', 'run', 'L'], to).stdout).toBe(mine);
  expect(importIt('--replace', '--yes').status).toBe(0);
  expect(runArcade(['byow', 'run', 'L'], to).stdout).toBe(theirs);
});

it('names the flag that takes the file’s side of a conflict', () => {
  const home = scratchFolder();
  const settings = (theme: string) => JSON.stringify({ version: 1, data: { theme } });
  writeFileSync(join(home, 'preferences.json'), settings('dark'));
  const stored = { 'preferences.json': settings('light') };
  const options = { home, input: JSON.stringify({ version: 1, data: { stored } }) };
  expect(runArcade(['import', '-'], options).stderr).toContain('again with --prefer settings.');
  runArcade(['import', '-', '--prefer', 'settings', '--yes'], options);
  expect(readFileSync(join(home, 'preferences.json'), 'utf8')).toBe(settings('light'));
});

it('takes either kind of export in either import', () => {
  const statistics = { input: sample('play/samples/version-1.statistics.json') };
  const backup = { input: sample('play/samples/version-1.backup.json') };
  expect(runArcade(['import', '-'], statistics).stderr).toContain('Added 3 games.');
  expect(runArcade(['wordle', 'import', '-'], backup).stdout).toContain('3 Sproutle results');
});

it('imports what it exported with a project of 68 MB', () => {
  const [from, to] = [{ home: scratchFolder() }, { home: scratchFolder() }];
  const [name, file] = ['maker-project.deck.json', join(scratchFolder(), 'backup.json')];
  const project = sample('dobble-print/samples/version-1.deck.json').padEnd(68_000_000);
  writeFileSync(join(from.home, name), project);
  expect([runArcade(['export', file], from), runArcade(['import', file], to)]).toMatchObject([
    { status: 0 },
    { status: 0 },
  ]);
  expect(readFileSync(join(to.home, name), 'utf8') === project).toBe(true);
});

it.each([
  ['milk, eggs', [], 'is not a Sprout Arcade backup'],
  ['{"version":2,"data":0}', [], 'is from a newer Sprout Arcade'],
  ['a kind that is unknown', ['--prefer', 'cats'], '--prefer takes one of results, boards'],
])('refuses %s', (input, flags, reason) => {
  const { status, stderr } = runArcade(['import', '-', ...flags], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});

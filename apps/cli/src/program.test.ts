import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { expect, it } from 'vitest';
import { createProgram } from './program.js';
import { ARCADE, runArcade } from './testing/run.js';

const pathsOf = (command: Command): string[][] => [
  [],
  ...command.commands.flatMap((child) => pathsOf(child).map((path) => [child.name(), ...path])),
];

it.each(pathsOf(createProgram()).map((path) => [['arcade', ...path].join(' '), path] as const))(
  '%s --help has an example',
  (name, path) => {
    const { status, stdout } = runArcade([...path, '--help']);
    expect(status).toBe(0);
    expect(stdout.split('Examples:')[1]).toContain(name);
  },
);

it.each([
  ['snak', 'snake'],
  ['byow rnu', 'run'],
  ['snake simulate --gams 2', '--games'],
])('suggests what "%s" meant, in one line', (line, meant) => {
  const { status, stderr } = runArcade(line.split(' '));
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^arcade: unknown .*Did you mean ${meant}\\?\\)\\n$`));
});

it('refuses a list in one line, even after skipping its header', () => {
  const input = 'Word,Notes\ncat,has fur\ndog,has paws\n';
  const args = 'dobble deck 3 --symbols - --column 1'.split(' ');
  const { status, stderr } = runArcade(args, { input });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^arcade: .*\b7\b.*Word.*\n$/)]);
});

it('does not echo control codes from its arguments', () => {
  expect(runArcade(['\x1b[2J']).stderr).toContain("'\uFFFD[2J'");
});

it.each([[[]], [['wordle']], [['snake']], [['byow']], [['dobble']]])(
  'arcade %s says what to run without a terminal',
  (args) => {
    const { status, stdout, stderr } = runArcade(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^arcade: playing needs a terminal.* Run "arcade .+" instead\.\n$/);
  },
);

it('ends quietly when its reader closes the pipe', async () => {
  const child = spawn(process.execPath, [
    ARCADE,
    ...'snake simulate --games 10000 --agent cycle --json'.split(' '),
  ]);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([child.exitCode, stderr]).toEqual([0, '']);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spawn } from 'node-pty';
import { arcade, ARCADE, folderWith, inside, NO_HANG } from '../support/arcade.js';

const FULL_SCREEN = '\x1b[?1049h';

const folder = folderWith({
  'deck.csv': 'card,one,two,note\nA,ant,bee,new\nB,bee,cow,old\nC,cow,ant,torn\n',
  'lost.json': JSON.stringify({
    format: 'sprouthon-replay',
    version: 1,
    cols: 6,
    rows: 6,
    edges: 'walls',
    moves: 'R',
    apples: [[1, 3]],
  }),
});

/** Starts a command line in a terminal, and gives what it wrote until it took over the screen. */
function open(line: string): Promise<string> {
  const args = [ARCADE, ...line.split(' ').filter(Boolean)];
  const terminal = spawn(process.execPath, args, { ...inside(folder), cols: 80, rows: 24 });
  let written = '';
  terminal.onData((text) => {
    written += text;
    if (written.includes(FULL_SCREEN)) terminal.kill('SIGKILL');
  });
  return new Promise((resolve) => terminal.onExit(() => resolve(written)));
}

for (const line of [
  '',
  ...['daily', 'practice', 'double', 'quad', 'evasive'].map((mode) => `wordle --mode ${mode}`),
  'wordle --length 8',
  'wordle --date 2024-03-31',
  'wordle --challenge 1getel3iyh0l0',
  'snake',
  'snake replay lost.json',
  'byow',
  'dobble',
  'dobble --deck deck.csv --separator comma --header-rows 1 --label-columns 1 --note-columns 1',
]) {
  await test(`"arcade ${line}" opens in a terminal`, NO_HANG, async () => {
    const written = await open(line);
    assert.ok(written.includes(FULL_SCREEN), written);
  });
}

await test('help and the version exit with 0, and bad usage with 2', () => {
  for (const line of ['--version', '-V']) assert.match(arcade(line), /^\d+\.\d+\.\d+/);
  for (const line of ['--help', '-h', 'help wordle']) assert.match(arcade(line), /wordle/);
  for (const line of ['snake', '--no-such-flag', 'no-such-command']) arcade(line, { status: 2 });
});

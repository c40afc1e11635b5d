import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runArcade, scratchFolder } from '../testing/run.js';
import { KEY, openArcade } from '../testing/terminal.js';

it('plays an expedition, shares it as a file, and verifies that', async () => {
  const game = openArcade(['byow']);
  await game.see('Start an expedition');
  game.type('xw7s4');
  await game.see('4▸Heartleaf');
  game.type('t');
  await game.see('You throw Heartleaf.');
  game.type(KEY.escape);
  await game.see('Give up');
  game.type('ay');
  await game.see('Seeds used  Heartleaf');
  game.type('ls');
  await game.see('Saved as');

  const { stdout } = runArcade(['byow', 'verify', 'expedition-7-2.txt', '--json'], {
    home: game.home,
  });
  expect(JSON.parse(stdout)).toMatchObject({
    ending: { kind: 'abandoned' },
    seedsUsed: { mend: 1 },
  });
  await openArcade(['byow', 'replay', 'expedition-7-2.txt'], { home: game.home }).see(
    'A shared run',
  );
});

it('lists the creatures in sight with their health and mood', async () => {
  const game = openArcade(['byow']);
  await game.see('Start an expedition');
  game.type('xw7sx');
  await game.see('r Rat 5/5 · Dozing');
});

it('continues a script’s expedition, which keeps the one that it displaces', async () => {
  const home = scratchFolder();
  for (const keys of ['N7S..:Q', 'N8SK.:Q'])
    runArcade(['byow', 'run', keys, '--mode', 'expedition'], { home });
  expect(readdirSync(join(home, 'byow-expeditions'))).toEqual([
    expect.stringMatching(/^7-\d+\.txt$/),
  ]);

  const game = openArcade(['byow'], { home });
  await game.see(/Resume expedition +Hedge knight/);
  game.type('e :q');
  await game.exit();
  expect(JSON.parse(readFileSync(join(home, 'byow-expedition.txt'), 'utf8'))).toMatchObject({
    seed: '8',
    actions: 2,
  });
});

it('refuses a file that is no expedition, by name', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'notes.txt'), 'hello');
  const { status, stderr } = runArcade(['byow', 'verify', 'notes.txt'], { home });
  expect([status === 0, stderr]).toEqual([
    false,
    expect.stringContaining('notes.txt is not an expedition'),
  ]);
});

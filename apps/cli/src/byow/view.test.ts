import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runArcade } from '../testing/run.js';
import { KEY, openArcade } from '../testing/terminal.js';

async function startWorld(seed: number) {
  const game = openArcade(['byow']);
  await game.see('New game');
  game.type(`n${seed}`);
  await game.see(`${seed}_`);
  game.type('s');
  await game.see(`World ${seed}`);
  return game;
}

function find(lines: string[], character: string) {
  const y = lines.findIndex((line, row) => row > 2 && line.includes(character));
  return { x: lines[y]!.indexOf(character), y };
}

it('describes the tile under the mouse', async () => {
  const game = await startWorld(42);
  const [avatar, wall] = [find(game.lines(), '@'), find(game.lines(), '#')];
  game.hover(avatar.x + 1, avatar.y);
  await game.see(/ You $/m);
  game.hover(wall.x, wall.y);
  await game.see(/ Wall $/m);
});

it('describes tiles with the look key, which takes no step', async () => {
  const game = await startWorld(42);
  game.type('\t');
  await game.see(/ You $/m);
  game.type(KEY.up.repeat(40));
  await game.see(/ (Nothing|Wall) $/m);
  game.type(':q');
  await game.exit();
  expect(runArcade(['byow', 'run', 'L'], game).stdout).toBe(
    runArcade(['byow', 'run', 'N42S']).stdout,
  );
});

it('saves on :Q the world that the same keys give in a script, and loads it with L', async () => {
  const game = await startWorld(999);
  game.type(`d${KEY.left}${KEY.up}wq:x:Q`);
  expect(await game.exit()).toMatchObject({ exitCode: 0 });
  expect(readdirSync(game.home)).toEqual(['byow-save.txt']);
  expect(runArcade(['byow', 'run', 'L'], game).stdout).toBe(
    runArcade(['byow', 'run', 'N999SDAWW']).stdout,
  );

  const again = openArcade(['byow'], { home: game.home });
  await again.see('Saved: world 999');
  again.type('l');
  await again.see('Welcome back');
});

it('exits quietly on L with no save', async () => {
  const game = openArcade(['byow']);
  await game.see('No saved game yet');
  game.type('l');
  expect(await game.exit()).toMatchObject({ exitCode: 0 });
  expect(game.text().trim()).toBe('');
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, loadTranslator } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { expect, it } from 'vitest';
import { STOPPED_CLOCK } from '../testing/clock.js';
import { runArcade, scratchFolder } from '../testing/run.js';
import { KEY, openArcade } from '../testing/terminal.js';

async function startWorld(seed: number) {
  const game = openArcade(['byow']);
  await game.see('New game');
  game.type(`n${seed}`);
  await game.see(`${seed}_`);
  game.type('s');
  await game.see('Health 24/24');
  return game;
}

type Terminal = ReturnType<typeof openArcade>;

/** Where some text first is, below the bar and within the first `width` columns. */
function find(game: Terminal, text: string, width = 80) {
  const lines = game.lines().map((line) => line.slice(0, width));
  const y = lines.findIndex((line, row) => row > 0 && line.includes(text));
  return { x: lines[y]!.indexOf(text), y };
}

async function clickOn(game: Terminal, text: string) {
  await game.see(text);
  const { x, y } = find(game, text);
  game.click(x, y);
}

async function savedKeys(game: Terminal, file = 'byow-save.txt') {
  game.type(':q');
  await game.exit();
  return (JSON.parse(readFileSync(join(game.home, file), 'utf8')) as { keys: string }).keys;
}

it('describes the tile under the mouse', async () => {
  const game = await startWorld(42);
  const [avatar, wall] = [find(game, '@', 39), find(game, '#', 39)];
  game.hover(avatar.x + 1, avatar.y);
  await game.see(/ You +$/m);
  game.hover(wall.x, wall.y);
  await game.see(/ Wall +$/m);
});

it('describes tiles with the look key, which takes no step', async () => {
  const game = await startWorld(42);
  game.type('\t');
  await game.see(/ You +$/m);
  game.type(KEY.up.repeat(40));
  await game.see(/ Unexplored +$/m);
  game.type(':q');
  await game.exit();
  expect(runArcade(['byow', 'run', 'L'], game).stdout).toBe(
    runArcade(['byow', 'run', 'N42S']).stdout,
  );
});

it.each(LANGUAGES)('has room in 80 columns for every key hint in %s', async (language) => {
  const t = await loadTranslator(byowMessages, language);
  const home = scratchFolder();
  writeFileSync(
    join(home, 'preferences.json'),
    JSON.stringify({ version: 1, data: { theme: 'system', language } }),
  );
  const game = openArcade(['byow'], { home });
  await game.see(t('menu.new'));
  game.type('n1s');
  await game.see('@');
  expect(game.lines().at(-1)).toContain(`Tab ${t('game.look')}`);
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
  await again.see('World 999, floor 1');
  again.type('l');
  await again.see('Welcome back');
});

it('dims the walls that are only remembered, even with no colour', async () => {
  const game = openArcade(['byow'], { env: { NO_COLOR: '1' } });
  const dimWalls = () =>
    game
      .lines()
      .flatMap((line, y) =>
        [...line.matchAll(/#/g)].filter(({ index }) =>
          game.emulator.buffer.active.getLine(y)!.getCell(index)!.isDim(),
        ),
      ).length;
  await game.see('New game');
  game.type('n42s');
  await game.see('Health 24/24');
  expect(dimWalls()).toBe(0);
  game.type('xxx');
  await game.see('A rat has your scent');
  expect(dimWalls()).toBeGreaterThan(20);
});

it('exits quietly on L with no save', async () => {
  const game = openArcade(['byow']);
  await game.see('No saved game yet');
  game.type('l');
  expect(await game.exit()).toMatchObject({ exitCode: 0 });
  expect(game.text().trim()).toBe('');
});

it('can be started, walked, saved to a slot and left with the mouse alone', async () => {
  const game = openArcade(['byow']);
  for (const text of ['New game', ' 1 ', 'Start']) await clickOn(game, text);
  await game.see('@');
  const { x, y } = find(game, '@', 39);
  game.click(x + 2, y);
  game.type(KEY.escape);
  await clickOn(game, 'Save to a slot');
  await clickOn(game, 'Slot 3');
  await game.see('Saved to slot 3');
  expect(await savedKeys(game, 'byow-save-3.txt')).toBe('D');
});

it('takes a double click as one, where the first brings another card', async () => {
  const game = openArcade(['byow'], { env: STOPPED_CLOCK });
  await game.see('New game');
  game.type('n1s');
  await game.see('Health 24/24');
  game.type(KEY.escape);
  await game.see('Save to a slot');
  const { x, y } = find(game, 'Save to a slot');
  game.click(x, y);
  await game.see('Slot 3');
  expect(game.lines()[y]).toMatch(/Slot \d/);
  game.click(x, y);
  await savedKeys(game);
  expect(game.output()).not.toContain('Saved to slot');
  expect(readdirSync(game.home).filter((name) => /^byow-save-\d/.test(name))).toEqual([]);
});

it('opens a menu on Escape, whose choices the arrows reach, and which loses no game', async () => {
  const game = await startWorld(1);
  game.type(`d${KEY.escape}`);
  await game.see('Back to the game');
  game.type(`${KEY.down}${KEY.down}${KEY.enter}t`);
  await game.see(/Line of sight +Off[^]*Grove/);
  game.type('n');
  await game.see('Plant a number');
  game.type(KEY.escape);
  await game.see('@');
  expect(await savedKeys(game)).toBe('DV');
});

it('replays the save, and then plays on', async () => {
  const home = scratchFolder();
  runArcade(['byow', 'run', 'N1SDADADA:Q'], { home });
  const game = openArcade(['byow'], { home });
  await clickOn(game, 'Replay the save');
  await game.see('Play on.');
  game.type('d');
  expect(await savedKeys(game)).toBe('DADADAD');
});

it('saves on :Q from help', async () => {
  const game = await startWorld(1);
  game.type('d?');
  await game.see('Go down five floors');
  expect(await savedKeys(game)).toBe('D');
});

it('takes AZERTY’s top row as a seed, in a French terminal', async () => {
  const game = openArcade(['byow'], { env: { LANG: 'fr_FR.UTF-8' } });
  await game.see('Nouvelle partie');
  game.type('n&é"\'(-è_çà');
  await game.see('1234567890_');
});

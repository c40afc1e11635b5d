import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GARDENS } from '@sprout-arcade/snake-core/ways';
import { describe, expect, it } from 'vitest';
import { FAST_CLOCK } from '../testing/clock.js';
import { runInProcess } from '../testing/in-process.js';
import { scratchFolder } from '../testing/run.js';
import { KEY, openArcade } from '../testing/terminal.js';

const REPLAY =
  '{"format":"sprouthon-replay","version":1,"cols":6,"rows":3,"edges":"walls","moves":"LUR3","apples":[[1,1],[3,0],[0,2]]}';

function homeWith(name: string, text: string) {
  const home = scratchFolder();
  writeFileSync(join(home, name), text);
  return home;
}

it('is steered by the arrows to Game Over, with the bell only while sound is on', async () => {
  const game = openArcade(['snake'], { env: FAST_CLOCK });
  await game.see('Hungry?');
  game.type(`x${KEY.up}`);
  await game.see('You ran into the hedge.');
  // The game is soon over, so what it showed meanwhile is looked for in all that was drawn.
  expect(game.output()).toContain('▲');
  expect(game.text()).toMatch(/Game Over[^]*\d+ points?/);
  const bells = () => game.output().split('\x07').length - 1;
  const rung = bells();
  expect(rung).toBeGreaterThan(0);

  const drawn = game.output().length;
  game.type(`o${KEY.up}${KEY.enter}ox`);
  await game.until(() => /Steer[^]*Game Over/.test(game.output().slice(drawn)));
  expect(bells()).toBe(rung);
});

it('is won by the planner with no redraw of the whole screen, and saved to watch again', async () => {
  const game = openArcade(['snake'], { env: FAST_CLOCK });
  await game.see('Hungry?');
  game.type(`o${KEY.left}${KEY.left}oc${'+'.repeat(9)}`);
  await game.see('New high score!');
  expect(game.output().split('\x1b[2J')).toHaveLength(2);
  game.type('h');
  await game.see(/6×6 · Hedges +Planner/);
  game.type(`${KEY.enter}k`);
  await game.see('Saved sprouthon-');

  const file = readdirSync(game.home).find((name) => name.startsWith('sprouthon-'))!;
  const replay = openArcade(['snake', 'replay', file], { home: game.home });
  await replay.see('10 moves a second');
  replay.type('\x1b[F');
  await replay.see('Filled the lawn');
});

it('fits 20×18 in 80×24, and asks for room for 30×30 while the keys still work', async () => {
  const game = openArcade(['snake']);
  await game.see('Hungry?');
  game.type(`o${KEY.right}${KEY.right}o`);
  await game.see('Needs 99×35, has 80×24');
  game.type(`o${KEY.left}o`);
  await game.see('20×18 · Hedges');
});

it('goes round an option’s choices with Enter, and closes the options with Escape', async () => {
  const game = openArcade(['snake']);
  await game.see('Hungry?');
  game.type(`o${KEY.enter.repeat(3)}${KEY.down}${KEY.enter}${KEY.down}`);
  await game.see(/▸ +Apples/);
  game.type(KEY.escape);
  await game.see('6×6 · Wrap-around');
});

it('clears a garden a move at a time, with undo, and keeps its stars', async () => {
  const game = openArcade(['snake']);
  await game.see('Hungry?');
  game.type(`m${KEY.down}${KEY.enter}${KEY.enter}${KEY.down}${KEY.enter}`);
  await game.see('Eat each apple by the shortest');
  const keys = { L: 'a', U: 'w', R: 'd', D: 's' };
  game.type(`wu${GARDENS[0]!.solution.replace(/./g, (move) => keys[move as 'L'])}`);
  await game.see('Garden Cleared!');
  game.type('g');
  await game.see(/1\. First steps +★★★/);
});

it('ends its worker when it is left', async () => {
  const game = openArcade(['snake'], { env: FAST_CLOCK });
  await game.see('Hungry?');
  game.type('c');
  await game.see(/Move [1-9]/);
  game.type(KEY.escape);
  expect(await game.exit()).toMatchObject({ exitCode: 0 });
});

describe('arcade snake replay', () => {
  it('scrubs a file, in which shape alone tells the snake from the apple', async () => {
    const home = homeWith('game.json', `\uFEFF${REPLAY}\r\n`);
    const game = openArcade(['snake', 'replay', 'game.json'], {
      home,
      env: { ...FAST_CLOCK, NO_COLOR: '1' },
    });
    await game.see('Move 5 of 5');
    expect(game.text()).toMatch(/│ {4}════► {3}│.*\n.*\n.*│●3 {10}│/);
    game.type(KEY.up + KEY.left);
    await game.see('Move 3 of 5');
  });

  it.each([
    ['missing.json', 'cannot read missing.json: no such file'],
    ['game.json', 'game.json: This replay is damaged: it breaks the rules at move 8.'],
    ['-', 'a replay must be a file'],
  ])('refuses %s in one line', async (file, reason) => {
    const home = homeWith('game.json', REPLAY.replace('R3', 'R9'));
    const { status, stderr } = await runInProcess(['snake', 'replay', file], { home });
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(reason)]]);
  });
});

import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { STOPPED_CLOCK } from '../testing/clock.js';
import { runInProcess } from '../testing/in-process.js';
import { runArcade, scratchFolder } from '../testing/run.js';
import { KEY, openArcade } from '../testing/terminal.js';

const FRENCH = 'chat chien loup ours cerf vache souris cheval'.split(' ');
const ENGLISH = 'cat dog wolf bear deer cow mouse horse'.split(' ');
const PAIRS = FRENCH.map((word, at) => `${word},${ENGLISH[at]!}`).join('\n');

it('plays pairs with a language on each card, and says which pair waits', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'pairs.csv'), PAIRS);
  const game = openArcade(['dobble', '--word-pairs', 'pairs.csv'], { home, env: STOPPED_CLOCK });
  await game.see('One waits for a later game: cheval ↔ horse.');
  game.type(KEY.enter);
  await game.see('Centre card');

  const half = (from: number) => game.lines().map((line) => line.slice(from, from + 40));
  const on = (from: number, words: string[]) =>
    words.flatMap((word, at) => (half(from).join('').includes(` ${word} `) ? at : []));
  expect([on(0, FRENCH).length, on(40, ENGLISH).length]).toEqual([3, 3]);
  const match = on(0, FRENCH).find((at) => on(40, ENGLISH).includes(at))!;
  game.type(new RegExp(`(\\d) +${FRENCH[match]!}`).exec(game.text())![1]!);
  await game.see(`Yes, ${FRENCH[match]!} ↔ ${ENGLISH[match]!}!`);
});

it('plays a renamed project’s pictures as emoji, against their words', async () => {
  const home = scratchFolder();
  const [made, renamed] = [join(home, 'made.deck.json'), join(home, 'renamed.json')];
  runArcade(['dobble', 'print', '--set', 'starter', '--pair', '-o', made], { home });
  renameSync(made, renamed);
  const game = openArcade(['dobble', '--deck', renamed], { home, env: STOPPED_CLOCK });
  await game.see('exactly one pair');
  game.type(KEY.enter);
  await game.see('Centre card');
  const cards = game.lines().slice(3, 20).join('\n');
  expect(cards.match(/\d +\p{Extended_Pictographic}/gu)).toHaveLength(3);
  expect(cards.match(/[a-z]{3,}/g)).toHaveLength(3);
});

it.each([
  [['--word-pairs', '-'], '3×4,12\n2×6,12\n7×8,56', 'at least 3 symbols with no side alike, not 2'],
  [['--word-pairs', '-'], `${PAIRS}\nrat,${'rat'.repeat(10)}`, '28 columns'],
  [['--word-pairs', '-', '--deck', '-'], PAIRS, 'Use one of them'],
  [['--word-pairs', '-', '--pair-columns', '2,2'], PAIRS, 'two columns'],
  [['check', '-', '--word-pairs', '-'], PAIRS, '--word-pairs is for playing'],
])('refuses %j where it cannot be played', async (flags, input, cause) => {
  const { status, stderr } = await runInProcess(['dobble', ...flags], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FAST_CLOCK, STOPPED_CLOCK } from '../testing/clock.js';
import { runInProcess } from '../testing/in-process.js';
import { scratchFolder } from '../testing/run.js';
import { KEY, openArcade } from '../testing/terminal.js';

type Terminal = ReturnType<typeof openArcade>;

const FRENCH = [
  'chat,chien,loup',
  'chat,ours,cerf',
  'chat,lion,rat',
  'chien,ours,lion',
  'chien,cerf,rat',
  'loup,ours,rat',
  'loup,cerf,lion',
].join('\n');

/** The labels of the left card, and which of them is also on the right one. */
function readCards({ emulator }: Terminal) {
  const labels = (from: number) =>
    Array.from({ length: 12 }, (_, index) => index + 5).flatMap((row) => {
      const line = emulator.buffer.active.getLine(row)!.translateToString(true, from, from + 40);
      const name = /[a-z][a-z -]*[a-z]/i.exec(line)?.[0];
      return name ? [{ row, name, key: /\d/.exec(line)?.[0] }] : [];
    });
  const [left, right] = [labels(0), labels(40)];
  return {
    names: [...left, ...right].map(({ name }) => name).join(),
    match: left.find(({ name, key }) => key && right.some((other) => other.name === name)),
  };
}

async function startWithWords(env: Record<string, string>, summary = 'Home-made · 7 cards of 3') {
  const home = scratchFolder();
  writeFileSync(join(home, 'french.csv'), FRENCH);
  const game = openArcade(['dobble', '--deck', 'french.csv'], { home, env });
  await game.see(summary);
  return game;
}

it('plays a deck of words to the end by key, and remembers the time', async () => {
  const game = await startWithWords(FAST_CLOCK);
  game.type(KEY.enter);
  let before = '';
  for (let found = 0; found < 6; found++) {
    const match = await game.until(() =>
      readCards(game).names === before ? null : readCards(game).match,
    );
    before = readCards(game).names;
    game.type(match.key!);
  }
  await game.see('A flawless deck!');
  game.type('n');
  await game.see(/Your best: \d+:\d\d\.\d/);
});

it('locks a wrong pick out', async () => {
  const game = await startWithWords(STOPPED_CLOCK);
  game.type(KEY.enter);
  const { key } = await game.until(() => readCards(game).match);
  game.type(key === '1' ? '2' : '1');
  await game.see('Wait 2 s');
  expect(game.text()).toMatch(/0 of 6 .* Misses 1/);
});

it('takes AZERTY’s top row as digits, in a French terminal', async () => {
  const game = await startWithWords({ ...STOPPED_CLOCK, LANG: 'fr_FR.UTF-8' }, '7 cartes');
  game.type(KEY.enter);
  const { key } = await game.until(() => readCards(game).match);
  game.type(key === '1' ? 'é' : '&');
  await game.see(/Erreurs 1/);
});

it('seats seven bots in 80 columns, and turns from rival to rival', async () => {
  const game = openArcade(['dobble'], { env: STOPPED_CLOCK });
  await game.see('Spot the match');
  game.type(KEY.right + KEY.down + KEY.left.repeat(2) + KEY.down.repeat(2) + KEY.left.repeat(2));
  await game.see('Against 7 gentle bots');
  game.type(KEY.enter);
  await game.see('Fern’s card (1 of 7)');
  expect(game.lines()[1]).toMatch(/You 1 +Fern 1 .* Ivy 1/);
  game.type(KEY.left);
  await game.see('Ivy’s card (7 of 7)');
});

it('fits eight names across 80 columns in French too, and says that Escape pauses', async () => {
  const home = scratchFolder();
  const preferences = { version: 1, data: { theme: 'system', language: 'fr' } };
  writeFileSync(join(home, 'preferences.json'), JSON.stringify(preferences));
  const game = openArcade(['dobble'], { home, env: STOPPED_CLOCK });
  await game.see('Trouvez la paire');
  game.type(KEY.right + KEY.down + KEY.left.repeat(2) + KEY.enter);
  await game.see('Votre carte');
  expect(game.lines()[0]).toContain('Échap Pause');
  // Each score has room for a second digit.
  expect(game.lines()[1]).toMatch(/^ {5,}Vous \d( +\p{L}+ \d×?){7} *$/u);
});

it('takes a click on a picture, and keeps wide characters inside the cards', async () => {
  const game = openArcade(['dobble'], { env: { NO_COLOR: '1' } });
  await game.see('Spot the match');
  game.type(KEY.enter);
  const { row, key } = await game.until(() => readCards(game).match);
  const line = game.emulator.buffer.active.getLine(row)!;
  const columns = Array.from({ length: 80 }, (_, x) => line.getCell(x)!.getChars());
  expect([2, 37, 42, 77].map((x) => columns[x])).toEqual(['│', '│', '│', '│']);
  game.click(columns.indexOf(key!), row);
  await game.see('1 of 56');
});

it.each([
  ['a,b\na,c', 'at least 3 cards, not 2'],
  [FRENCH.replace('loup,cerf', 'chat,cerf'), 'not a valid deck'],
  [FRENCH.replaceAll('rat', 'rat'.repeat(10)), '28 columns'],
])('refuses a deck that cannot be played (%#)', async (input, cause) => {
  const { status, stderr } = await runInProcess(['dobble', '--deck', '-'], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

import { MENU_MODES } from '@sprout-arcade/play/wordle';
import { MODES } from '@sprout-arcade/wordle-core';
import { expect, it } from 'vitest';
import { runInProcess } from '../testing/in-process.js';
import { runArcade, scratchFolder } from '../testing/run.js';
import { KEY, openArcade } from '../testing/terminal.js';
import { chooseEntry, chooseRow, DAY_72, guesses } from '../testing/wordle.js';

it('is won across a restart, shared, charted, and carried to another computer', async () => {
  const first = openArcade(DAY_72);
  await first.see('Guess any 5-letter word');
  first.type(guesses('zzzzz'));
  await first.see('ZZZZZ is not in the word list');
  first.type(KEY.backspace.repeat(5) + guesses('speed'));
  await first.see('5 guesses left');
  first.type(KEY.escape);
  await first.exit();

  const second = openArcade(DAY_72, { home: first.home });
  await second.see('5 guesses left');
  second.type(guesses('SPILL'));
  await second.see('You found SPILL in 2 guesses.');
  second.type(' ');
  await second.see(/Sproutle 72 2\/6\s+🟩🟩⬜⬜⬜\s+🟩🟩🟩🟩🟩/u);
  second.type(`\t${chooseEntry('statistics')}`);
  await second.see(/Played 1 .*2 ▇+ 1/s);

  const input = runArcade(['wordle', 'export'], { home: first.home }).stdout;
  const home = scratchFolder();
  const importIt = () => runArcade(['wordle', 'import', '-'], { home, input }).stdout;
  expect(importIt()).toBe('Added one game.\n');
  expect(importIt()).toContain('Nothing new');
});

it('has hard mode, a colour-blind palette and the archive in its menu', async () => {
  const game = openArcade(['wordle']);
  await game.see('Daily ·');
  game.type(chooseEntry('hard') + KEY.down + KEY.enter);
  await game.see(/\[✓\] Hard mode.*\[✓\] Colour-blind/s);
  // Up from today wraps round to the first day, whose word is WALTZ.
  game.type(`\t${chooseEntry('archive')}${KEY.up}${KEY.enter}${guesses('world', 'speed')}`);
  await game.see('Hard mode: letter 1 must be W');
  expect(game.output()).toContain('38;2;23;99;184');
});

it('fits every mode in 80×24, and loses after the last guess', async () => {
  const game = openArcade(['wordle', '--length', '8']);
  await game.see('Guess any 8-letter word');
  for (const [row, { kind }] of MENU_MODES.entries()) {
    if (kind === 'daily' || kind === 'practice') continue;
    game.type(chooseRow(row) + guesses('xylyl').repeat(MODES[kind].guessLimit - 1));
    await game.see('Last guess');
    game.type(guesses('xylyl'));
    await game.see('Out of guesses');
    const ending = MODES[kind].boards === 1 ? /The word was [A-Z]{5}\./ : /You missed [A-Z]{5}/;
    expect(game.text()).toMatch(ending);
  }
});

it('makes a challenge, and opens its link', async () => {
  const link = 'http://localhost:4000/wordle#challenge=1getel3iyh0l0';
  expect(runArcade(['wordle', 'challenge', 'garden']).stdout).toContain(link);
  const game = openArcade(['wordle', '--challenge', 'broken']);
  await game.see('This challenge will not open');
  // What is half typed outlasts its sheet, and a word that was used does not.
  game.type(`${chooseEntry('challenge')}gar\t${chooseEntry('challenge')}${guesses('den')}`);
  await game.see(link);
  game.type(`\t${chooseEntry('challenge')}`);
  await game.see('_'.repeat(11));
  game.type(`\t${chooseEntry('open')}${guesses(link, 'garden')}`);
  await game.see('You found GARDEN');
});

it('keeps a game that is half typed for review when its sheet is closed', async () => {
  const game = openArcade(DAY_72);
  await game.see('Guess any 5-letter word');
  game.type(`${chooseEntry('outside')}crane mo\t${chooseEntry('outside')}ist`);
  await game.see('crane moist');
});

it.each([
  [['--date', '2024-02-30'], 'Give a date such as'],
  [['--length', '9'], 'from 4 to 8'],
  [['--length', '6', '--mode', 'quad'], 'cannot be used with'],
  [['challenge', 'zzzzz'], 'not in the word list'],
  [['import', '-'], 'standard input is not a Sprout Arcade backup or a file of Sproutle'],
])('refuses %j, and names the cause', async (args, cause) => {
  const { status, stderr } = await runInProcess(['wordle', ...args]);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});

it('follows the terminal’s language, in its text and its words, until another is chosen', async () => {
  const env = { LC_ALL: 'es_MX.UTF-8' };
  const game = openArcade(['wordle', '--date', '2022-01-01'], { env });
  await game.see(/Prueba una palabra española de 5 letras.*L +Ñ/s);
  game.type(guesses('señor', 'primo'));
  await game.see(/PRIMO en 2/);
  game.type(`${chooseEntry('language')}\t`);
  await game.see('Prueba una palabra inglesa');
});

it('makes and plays a French challenge, and solves a French game', async () => {
  const { stdout } = runArcade(['wordle', 'challenge', 'ELEVE', '--language', 'fr']);
  const game = openArcade(['wordle', '--challenge', /--challenge (\w+)/.exec(stdout)![1]!]);
  await game.see(/Guess any 5-letter French word.*A +Z +E +R +T +Y/s);
  game.type(guesses('eleve'));
  await game.see('You found ÉLÈVE');
  const solved = await runInProcess('wordle solve soeur=BGGGG --language fr --json'.split(' '));
  expect(JSON.parse(solved.stdout)).toMatchObject({ remaining: 1, guess: 'cœur' });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReplyStatus } from '@sprout-arcade/wordle-core';
import { expect, it } from 'vitest';
import { scratchFolder } from '../testing/run.js';
import { serveArcade } from '../testing/serve.js';
import type { ServeFlags } from './flags.js';
import { guessNotice } from './guess-notice.js';
import { chooseWords } from './words.js';

const { OK, WORD_NOT_FOUND, WON } = ReplyStatus;

function fileOf(text: string) {
  const path = join(scratchFolder(), 'words.txt');
  writeFileSync(path, text);
  return path;
}

const choose = (flags: Partial<ServeFlags>) => chooseWords({ host: '', port: 0, ...flags });

it.each([
  ['tree\na\n', '"a" on line 2 has 1 letter. A word is 2 to 14 letters'],
  [
    'tree\n\nextraordinarily\n-\n',
    '"extraordinarily" on line 3 has 15 letters; "-" on line 4 has 0',
  ],
  ['tree\nb\nc\nd\ne\nf\ng\n', '"f" on line 6 has 1 letter (and 1 more will not do)'],
  ['tree\nr2d2\n', /"r2d2" on line 2 holds "2", not a letter.*--skip-invalid/],
])('the answers %j are refused', async (text, reason) => {
  await expect(choose({ answers: fileOf(text) })).rejects.toThrow(reason);
});

it('an accent is no letter of its own, however the file spells it', async () => {
  const { teacher } = await choose({ answers: fileOf('çiçekler\r\nΛΌΓΟΣ'.normalize('NFD')) });
  expect(teacher?.answers).toEqual(['çiçekler', 'ΛΌΓΟΣ']);
});

it('a spelling list is taken whole', async () => {
  const answers = ['ox', 'don’t', 'ice cream', 'mother-in-law', 'responsibility', 'cel·la', 'पानी'];
  expect((await choose({ answers: fileOf(answers.join('\n')) })).teacher?.answers).toEqual(answers);
});

it.each([
  [{}, 'your words, and ordinary English words.'],
  [
    { language: 'de', ignoreAccents: true },
    'Only your words count as guesses. Accents are ignored.',
  ],
  [{ anyGuess: true }, 'Any guess of the right length counts.'],
])('with %j the teacher is told which guesses count', async (flags, notice) => {
  const words = await choose({ answers: fileOf('tree\nox\n'), ...flags });
  expect(guessNotice(words).join('\n')).toContain(notice);
});

it.each([
  ['שלום\nילדה', 'In your list’s script, only your words count as guesses.'],
  ['niño\nsol', 'ordinary English words.'],
  ['élève\nchat', 'Accents must be typed, unless you add --ignore-accents.'],
  ['שָׁלוֹם\nסֵפֶר', 'Accents must be typed, unless you add --ignore-accents.'],
])('the notice suits the answers %j', async (text, ending) => {
  const [notice] = guessNotice(await choose({ answers: fileOf(text) }));
  expect(notice?.slice(-ending.length)).toBe(ending);
});

it('on request, accents are ignored, and junk lines are named and left out', async () => {
  const junk = ['a1', 'a2', 'a3', 'a4', 'a5', 'a6'];
  const server = await serveArcade([
    ...['--answers', fileOf(['élève', 'forêt', ...junk].join('\n')), '--skip-invalid'],
    ...['--ignore-accents', '--same-word', 'eleve'],
  ]);
  expect(server.stderr()).toContain('"a6" on line 8 holds "6", not a letter. Skipped: 6. Used: 2.');
  const reply = await server.guess(await server.connect(), 'ELEVE');
  expect(reply).toMatchObject({ reply_status: WON, spelling: 'élève' });
});

it('--language fr lets a French list take SOLEIL and écrans, and no English', async () => {
  const server = await serveArcade(['--answers', fileOf('écoles\n'), '--language', 'FR']);
  const id = await server.connect();
  const statuses = [];
  for (const word of ['SOLEIL', 'écrans', 'bright']) {
    statuses.push((await server.guess(id, word)).reply_status);
  }
  expect(statuses).toEqual([OK, OK, WORD_NOT_FOUND]);
});

it.each([
  ['en', 'ox\nchocolate', ['be', 'butterfly', 'emoji']],
  ['fr', 'été\nanniversaire', ['mer', 'oeil', 'bibliothèque']],
  ['es', 'responsable', ['computadora']],
])('in %s, ordinary words count at the lengths of %j', async (language, list, words) => {
  const { ordinary } = await choose({ answers: fileOf(list), language });
  expect(words.filter((word) => !ordinary.guesses.includes(word))).toEqual([]);
  expect(ordinary.guesses.some(({ length }) => length === 7)).toBe(false);
});

it('flags that need a list, or a word of it, say so', async () => {
  await expect(choose({ anyGuess: true })).rejects.toThrow('--any-guess is for your own words');
  await expect(choose({ answers: fileOf('tree\nleaf'), sameWord: 'root' })).rejects.toThrow(
    '"root" is not one of the answers',
  );
});

it('a class plays the chosen word, with English and the teacher’s guesses', async () => {
  const server = await serveArcade([
    ...['--answers', fileOf('elma\nçiçekler\n'), '--same-word', 'ÇİÇEKLER'],
    ...['--guesses', fileOf('kitaplar\no\n')],
  ]);
  expect(server.stdout).toContain(`Your 2 words are played at ${server.url}/wordle?mode=class`);
  expect(server.stdout).toContain('a pupil who throws away six guesses can tell it to all');

  const id = await server.connect();
  const statuses = [];
  for (const word of ['elephant', 'KITAPLAR', 'kalemler', 'çiçekler']) {
    statuses.push((await server.guess(id, word)).reply_status);
  }
  expect(statuses).toEqual([OK, OK, WORD_NOT_FOUND, WON]);
  expect(server.stderr()).toContain('"o" on line 2 has 1 letter');
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReplyStatus } from '@sprout-arcade/wordle-core';
import { expect, it } from 'vitest';
import { scratchFolder } from '../testing/run.js';
import { serveArcade } from '../testing/serve.js';
import type { ServeFlags } from './flags.js';
import { chooseWords } from './words.js';

const { OK, WORD_NOT_FOUND, WON } = ReplyStatus;

function fileOf(text: string) {
  const path = join(scratchFolder(), 'words.txt');
  writeFileSync(path, text);
  return path;
}

const choose = (flags: Partial<ServeFlags>) => chooseWords({ host: '', port: 0, ...flags });

it.each([
  ['tree\ncat\n', '"cat" on line 2 has 3 letters. A word is 4 to 8 letters'],
  [
    'tree\n\nelephants\nant\n',
    '"elephants" on line 3 has 9 letters; "ant" on line 4 has 3 letters. A',
  ],
  ['tree\nab\nac\nad\nae\naf\nag\n', '"af" on line 6 has 2 letters (and 1 more will not do)'],
  ['tree\nyo-yo\n', '"yo-yo" on line 2 holds "-", not a letter'],
])('the answers %j are refused', async (text, reason) => {
  await expect(choose({ answers: fileOf(text) })).rejects.toThrow(reason);
});

it('an accent is no letter of its own, however the file spells it', async () => {
  const { teacher } = await choose({ answers: fileOf('çiçekler\r\nΛΌΓΟΣ'.normalize('NFD')) });
  expect(teacher?.answers).toEqual(['çiçekler', 'ΛΌΓΟΣ']);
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
    ...['--guesses', fileOf('kitaplar\nev\n')],
  ]);
  expect(server.stdout).toContain(`Your 2 words are played at ${server.url}/wordle?mode=class`);

  const id = await server.connect();
  const statuses = [];
  for (const word of ['elephant', 'KITAPLAR', 'kalemler', 'çiçekler']) {
    statuses.push((await server.guess(id, word)).reply_status);
  }
  expect(statuses).toEqual([OK, OK, WORD_NOT_FOUND, WON]);
  expect(server.stderr()).toContain('"ev" on line 2 has 2 letters');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arcade, arcadeJson, folderWith, read } from '../support/arcade.js';
import { match } from '../support/match.js';

const folder = folderWith({
  'answers.csv': 'word;week\nbatch;1\nhatch;1\nmatch;2\n',
  'guesses.csv': 'word;week\ncatch;1\nthumb;2\n',
});
const LISTS =
  '--answers answers.csv --guesses guesses.csv --separator semicolon --header-rows 1 --column 1';

await test('solve takes its flags, and gives a result and a tree', () => {
  const result = { remaining: 3, guess: 'match', total: 6, exact: true };
  const flags = '--length 5 --first match --hard --time-limit 600.5 --prove --tree tree.json';
  match(arcadeJson(`wordle solve catch=BGGGG ${LISTS} ${flags}`, { folder }), result);
  match(JSON.parse(read(folder, 'tree.json')), {
    ...result,
    version: 1,
    hard: true,
    history: ['catch=BGGGG'],
    strategy: { guess: 'match', next: { BGGGG: { guess: String } } },
  });
});

await test('solve exits with 1 when no word fits, and 2 for a bad clue', () => {
  const clash = ['crane=GGGGB', 'crane=BBBBB'];
  match(arcadeJson(`wordle solve ${clash.join(' ')}`, { status: 1 }), {
    remaining: 0,
    guess: null,
    total: null,
    exact: true,
    clash,
  });
  arcade('wordle solve crane=XYZ', { status: 2 });
});

await test('a challenge is a link to a site', () => {
  assert.match(
    arcade('wordle challenge garden --site http://127.0.0.1:4000'),
    /http:\/\/127\.0\.0\.1:4000\/wordle\S+/,
  );
});

await test('statistics are exported and imported', () => {
  arcade('wordle export statistics.json', { folder });
  assert.deepEqual(
    JSON.parse(arcade('wordle export', { folder })),
    JSON.parse(read(folder, 'statistics.json')),
  );
  arcade('wordle import statistics.json', { folder });
});

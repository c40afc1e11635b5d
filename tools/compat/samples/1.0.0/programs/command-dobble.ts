import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arcade, arcadeJson, folderWith, read } from '../support/arcade.js';
import { match } from '../support/match.js';

const folder = folderWith({
  'words.csv': 'word,week\nant,1\nbee,1\ncow,2\n',
  'deck.csv': 'card,one,two,note\nA,ant,bee,new\nB,bee,cow,old\nC,cow,ant,torn\n',
  'dot.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>',
});
const LIST = 'words.csv --separator comma --header-rows 1 --column 1';
const DECK = 'deck.csv --separator comma --header-rows 1 --label-columns 1 --note-columns 1';
const CARD = [String, String];

await test('deck writes text, CSV and JSON', () => {
  match(arcadeJson('dobble deck 2'), { cards: [CARD, CARD, CARD] });
  assert.match(
    arcade(`dobble deck 2 --symbols ${LIST} --format csv`, { folder }),
    /^((ant|bee|cow),(ant|bee|cow)\n){3}$/,
  );
  arcade('dobble deck 2 --format json --output a.txt', { folder });
  match(JSON.parse(read(folder, 'a.txt')), { cards: [CARD, CARD, CARD] });
  arcade('dobble deck 2 --format text -o b.txt', { folder });
  assert.match(read(folder, 'b.txt'), /^(S\d\tS\d\n){3}$/);
});

await test('check exits with 0, 1 or 2', () => {
  match(arcadeJson(`dobble check ${DECK}`, { folder }), {
    valid: true,
    cardCount: 3,
    problems: [],
    truncated: false,
  });
  match(arcadeJson('dobble check -', { input: 'a\tb\tc\na\tb\td\n', status: 1 }), {
    valid: false,
    problems: [
      { code: 'many-matches', cards: [1, 2], lines: [1, 2], symbols: ['a', 'b'], message: String },
    ],
  });
  arcade('dobble check missing.csv', { status: 2 });
});

await test('complete gives the lost cards, or exits with 1', () => {
  match(arcadeJson(`dobble complete ${DECK}`, { folder }), { missing: [] });
  const input = arcade('dobble deck 3').replace(/.*\n/, '');
  match(arcadeJson('dobble complete -', { input }), { missing: [[String, String, String]] });
  match(arcadeJson('dobble complete -', { input: 'a\tb\tc\na\tb\td\n', status: 1 }), {
    code: 'invalid',
    missing: null,
    message: String,
    problems: [{ code: 'many-matches' }],
  });
});

await test('print lays out a deck, and prints its project again', () => {
  const symbols = `--pictures . --words ${LIST} --set starter --fill --pair`;
  const cards = '--per-card 3 --cards 4 --seed 2 --shape square --size 70mm --smallest 5';
  const paper =
    '--paper letter --title Farm --background fff8e0 --bleed 2.5 --backs --no-cut-lines --no-guide';
  match(
    arcadeJson(`dobble print ${symbols} ${cards} ${paper} -o a.pdf --output a.deck.json`, {
      folder,
    }),
    {
      cardCount: 4,
      symbolsPerCard: 3,
      symbolCount: Number,
      written: [
        { format: 'pdf', files: ['a.pdf'], pages: Number },
        { format: 'deck.json', files: ['a.deck.json'] },
      ],
    },
  );
  assert.match(read(folder, 'a.pdf'), /^%PDF/);
  match(JSON.parse(read(folder, 'a.deck.json')), {
    card: { shape: 'square', sizeMm: 70, smallestMm: 5 },
    print: {
      title: 'Farm',
      paper: 'letter',
      background: '#fff8e0',
      bleedMm: 2.5,
      backs: true,
      cutLines: false,
      guide: false,
    },
  });

  const outputs = '-o b.deck.json -o b.svg -o b.png -o b.csv -o b.json';
  const four = [String, String, String, String];
  match(
    arcadeJson(`dobble print --project a.deck.json --no-backs --cut-lines --guide ${outputs}`, {
      folder,
    }),
    {
      written: [
        { format: 'deck.json' },
        { format: 'svg', files: four },
        { format: 'png', files: four },
        { format: 'csv' },
        { format: 'json' },
      ],
    },
  );
  match(JSON.parse(read(folder, 'b.deck.json')), {
    print: { backs: false, cutLines: true, guide: true },
  });
});

await test('print reports what it left out', () => {
  const twice = folderWith(
    Object.fromEntries(['a.svg', 'b.svg'].map((name) => [name, read(folder, 'dot.svg')])),
  );
  match(
    arcadeJson('dobble print --pictures . --fill --per-card 2 --shape round --paper a4 -o c.json', {
      folder: twice,
    }),
    {
      problems: [{ code: 'picture-repeated', values: {}, message: String }],
    },
  );
});

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadFont } from '@sprout-arcade/dobble-print/node';
import { expect, it, vi } from 'vitest';
import { runInProcess } from '../testing/in-process.js';
import { runArcade, scratchFolder } from '../testing/run.js';
import * as fonts from './print-fonts.js';

/** Runs the build, with the fonts and libraries that it ships. */
const printBuilt = (args: string, input = '', home = scratchFolder()) =>
  runArcade(['dobble', 'print', ...args.split(' ')], { input, home });

/** Runs the source, with the same fonts from their package, since it has none beside it. */
async function print(args: string, input = '', home = scratchFolder()) {
  const spy = vi.spyOn(fonts, 'loadFont').mockImplementation(loadFont);
  const command = ['dobble', 'print', ...args.split(' ')];
  return runInProcess(command, { input, home }).finally(() => spy.mockRestore());
}

const read = (home: string, name: string) => readFileSync(join(home, name), 'utf8');

/** A scratch folder whose `pictures` holds so many different ones. */
function withPictures(count: number) {
  const home = scratchFolder();
  mkdirSync(join(home, 'pictures'));
  for (let at = 0; at < count; at++) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 9"><rect width="${60 + at}" height="9"/></svg>`;
    writeFileSync(join(home, 'pictures', `p${at}.svg`), svg);
  }
  return home;
}

it('prints the classic 57 cards of 8 when given no flags', () => {
  const home = scratchFolder();
  expect(printBuilt('-o deck.pdf', '', home)).toEqual({
    status: 0,
    stdout: 'Wrote 57 cards of 8 symbols: deck.pdf (11 pages).\n',
    stderr: '',
  });
  expect(read(home, 'deck.pdf')).toMatch(/^%PDF-.*%%EOF\n$/s);
});

it('makes 25 cards of 6 from 30 pictures, and says that one more makes 31', async () => {
  const home = withPictures(30);
  writeFileSync(join(home, 'pictures/Thumbs.db'), 'x');
  writeFileSync(join(home, 'pictures/torn.png'), 'x');
  const { stdout, stderr } = await print(
    '--pictures pictures --per-card 6 -o deck.csv --json',
    '',
    home,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    cardCount: 25,
    problems: [{ code: 'picture-unreadable' }],
  });
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringContaining('torn.png cannot be read'),
    'arcade: 30 symbols make 25 cards of 6. 1 more would make the full 31.',
  ]);
  expect((await runInProcess(['dobble', 'check', 'deck.csv'], { home })).status).toBe(0);
});

it('uses a picture that would hardly show, and names it in a warning', async () => {
  const home = withPictures(2);
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M5 1L9 9H1z" fill="#fff"/></svg>';
  writeFileSync(join(home, 'pictures/snow.svg'), svg);
  const { stdout, stderr } = await print('--pictures pictures -o deck.csv --json', '', home);
  expect(JSON.parse(stdout)).toMatchObject({
    symbolCount: 3,
    problems: [],
    warnings: [{ code: 'warning.faint', values: { name: 'snow.svg' } }],
  });
  expect(stderr).toContain('snow.svg is so pale');
});

it('says how many more the next full deck needs, when some symbols are left over', async () => {
  const { stdout, stderr } = await print(
    '--words - -o deck.csv',
    'a b c d e f g h'.replaceAll(' ', '\n'),
  );
  expect(stdout).toContain('7 cards of 3');
  expect(stderr).toContain('5 more would make the full 13 cards of 4.');
});

it('writes words in a pale ink on a dark card', async () => {
  const home = scratchFolder();
  await print('--words - --background 000000 -o card.svg', 'sky\nsea\nsun', home);
  expect(read(home, 'card-1.svg') + read(home, 'card-2.svg')).toContain('fill="#bccae7"');
});

it('mixes pictures and words, pairs them by name, and fills up to a full deck', () => {
  const home = withPictures(2);
  const { stdout, stderr } = printBuilt(
    '--pictures pictures --words - --fill -o a.deck.json -o a.pdf',
    'P1\n熊猫\nΩ\nᏣᎳᎩ\nשלום',
    home,
  );
  expect(stdout).toContain('7 cards of 3');
  expect(stderr).toContain('"ᏣᎳᎩ" cannot be printed');
  const { symbols } = JSON.parse(read(home, 'a.deck.json')) as { symbols: object[] };
  expect(symbols.map((symbol) => Object.keys(symbol).join())).toEqual([
    'name,picture',
    'name,picture,word',
    ...Array<string>(3).fill('name,word'),
    ...Array<string>(2).fill('name,picture'),
  ]);
});

it('names a word that no font has, and the flag that adds one', async () => {
  const { stderr } = await print('--words - -o a.csv', 'one\ntwo\nthree\nབོད', scratchFolder());
  expect(stderr).toMatch(/"བོད" cannot be printed.*\n.*--font FILE/);
});

it('sets words in a font file, which their project then does without', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'own.woff'), await loadFont('latin'));
  writeFileSync(join(home, 'notes.ttf'), 'no font');
  await print('--words - --font own.woff -o a.deck.json', 'one\ntwo\nthree', home);
  expect(JSON.parse(read(home, 'a.deck.json'))).toMatchObject({
    version: 2,
    symbols: Array(3).fill({ word: { runs: [] } }),
  });
  expect(await print('--project a.deck.json -o a.pdf', '', home)).toMatchObject({ status: 0 });

  const refused = await print('--font notes.ttf -o b.pdf', '', home);
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain('notes.ttf could not be loaded as a TTF, OTF or WOFF font');
});

it('prints the same cards from a saved project, on any paper', async () => {
  const home = scratchFolder();
  await print('--set starter --pair --cards 3 --seed 5 --backs -o a.deck.json -o a.svg', '', home);
  const { stdout } = await print(
    '--project a.deck.json --paper letter -o b.svg -o b.png -o b.pdf',
    '',
    home,
  );
  expect(stdout).toBe(
    'Wrote 3 cards of 3 symbols: b-1.svg to b-3.svg, b-1.png to b-3.png, b.pdf (3 pages).\n',
  );
  for (const card of [1, 2, 3])
    expect(read(home, `b-${card}.svg`)).toBe(read(home, `a-${card}.svg`));
});

it.each([
  ['-o deck.doc', '', 'must end in one of .pdf'],
  ['--words - -o a.pdf', 'a\nb', 'at least 3 symbols, not 2'],
  ['--words - --per-card 6 -o a.pdf', 'a\nb\nc', '3 symbols are too few for 6 a card'],
  ['--set none -o a.pdf', '', 'classic, medley, animals, food, things, travel, starter'],
  ['--words - -o a.pdf', 'un,one\ndeux,two', 'give it as --word-pairs'],
  ['--word-pairs - -o a.pdf', 'un\ndeux', 'Pairs need two columns'],
  ['--word-pairs - -o a.pdf', 'a,x\nb,x\nc,y', '3 symbols with no side alike, not 2'],
  [
    '--words - -o a.pdf',
    '{"format":"one-match-deck"}',
    'a project from the deck maker, not a list',
  ],
  ['--packs 2 -o a.pdf', '', '--packs 2 needs pairs'],
  ['--deal 0 -o a.pdf', '', 'from 1 to 600'],
  ['--per-card 19 -o a.pdf', '', 'from 2 to 18, not 19'],
  ['--cards 58 -o a.pdf', '', 'from 2 to 57'],
  ['--size 20 -o a.pdf', '', '--size must be from 40 to 190 mm'],
  ['--pictures lost -o a.pdf', '', 'cannot read the folder lost'],
  // These come before the pictures are even looked for, and before any other file is written.
  ['--pictures lost --size 190 --bleed 9 -o a.csv -o a.pdf', '', 'does not fit on this paper'],
  ['--pictures lost --size 20 -o a.csv', '', '--size must be from 40 to 190 mm'],
  ['--pictures lost --title \u{10FFFD} -o a.pdf', '', 'cannot be printed'],
  ['--pictures lost -o a.csv -o gone/a.png', '', 'cannot write gone/a.png: no such file'],
  ['--project - -o a.pdf', '{}', 'standard input: It is not a project'],
  ['--project - --seed 2 -o a.pdf', '', 'cannot be used with'],
])(
  'refuses %s with one line that names the cause, and writes nothing',
  async (args, input, cause) => {
    const home = scratchFolder();
    const { status, stderr } = await print(args, input, home);
    expect(status).toBe(2);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
    expect(readdirSync(home)).toEqual([]);
  },
);

const TIMES = '3×4,12\n2×6,12\n2×2,4\n2×3,6\n2×4,8\n2×5,10\n2×7,14\n2×8,16';

it('prints pairs as two packs, names those alike, and deals the waiting one next', async () => {
  const home = scratchFolder();
  const first = await print('--word-pairs - -o a.pdf -o a.csv -o a.deck.json', TIMES, home);
  expect(first.stdout).toContain('Wrote 2 packs of 7 cards of 3 symbols: a.pdf (5 pages)');
  expect(first.stderr.trimEnd().split('\n')).toEqual([
    'arcade: Never dealt together, since each has "12": "3×4 → 12", "2×6 → 12".',
    'arcade: On no card: "2×6 → 12". --deal 2 starts with these.',
  ]);
  expect((await runInProcess(['dobble', 'check', 'a.csv'], { home })).status).toBe(0);
  const saved = await print('--project a.deck.json -o b.csv --json', '', home);
  expect(JSON.parse(saved.stdout)).toMatchObject({ cardCount: 14, symbolCount: 7, packCount: 2 });

  const next = await print('--word-pairs - --deal 2 --packs 1 -o c.csv --json', TIMES, home);
  expect(JSON.parse(next.stdout)).toMatchObject({ cardCount: 7, waiting: ['3×4 → 12'] });
});

it('uses all of ten words, unless only smaller cards can hold them', async () => {
  const words = 'a b c d e f g h i j'.replaceAll(' ', '\n');
  expect((await print('--words - -o a.csv', words)).stdout).toContain('5 cards of 4');
  const crowded = await print('--words - --smallest 39 -o a.csv', words.replace(/\w/g, '$&m'));
  expect(crowded.stdout).toContain('7 cards of 3');
  expect(crowded.stderr).toMatch(/Instead:\n.*On no card: "hm", "im", "jm"/);
});

it('names the words that can never be a match', async () => {
  const words = 'a b c d e f g h i'.replaceAll(' ', '\n');
  const { stdout, stderr } = await print('--words - --per-card 4 -o a.csv', words);
  expect(stdout).toContain('3 cards of 4');
  expect(stderr).toMatch(
    /On one card only, so never a match: "\w", "\w", "\w", "\w", "\w", "\w"\./,
  );
});

it('gives a pair’s side the picture that it names', async () => {
  const home = withPictures(1);
  await print(
    '--pictures pictures --word-pairs - -o a.deck.json',
    'un,one\ndeux,P0\ntrois,three',
    home,
  );
  expect(JSON.parse(read(home, 'a.deck.json'))).toMatchObject({
    symbols: [{}, { sides: [{ word: {} }, { picture: {} }] }, {}],
  });
});

it('finds and prints just the lost cards of a project', async () => {
  const home = scratchFolder();
  await print('--word-pairs - -o a.deck.json', 'un,one\ndeux,two\ntrois,three', home);
  const mend = (cards: string) =>
    runArcade('dobble mend - --project a.deck.json -o lost.pdf --json'.split(' '), {
      input: cards,
      home,
    });
  expect(mend('un,deux\nun,tree')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Line 2: no card') as string,
  });
  const { stdout } = mend('un,deux\nUn,trois\ndeux,trois\none,two\none,three');
  const { missing } = JSON.parse(stdout) as { missing: string[][] };
  expect(missing.map((card) => card.toSorted())).toEqual([['three', 'two']]);
  expect(read(home, 'lost.pdf').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

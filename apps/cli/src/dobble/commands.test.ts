import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runInProcess } from '../testing/in-process.js';
import { scratchFolder } from '../testing/run.js';

const deck = (args: string, input = '', home = scratchFolder()) =>
  runInProcess(['dobble', 'deck', ...args.split(' ')], { input, home });
const check = (input: string | Uint8Array, ...flags: string[]) =>
  runInProcess(['dobble', 'check', '-', ...flags], { input });

describe('dobble deck', () => {
  it.each(['text', 'csv', 'json'])('writes %s that passes the check', async (format) => {
    const symbols = JSON.stringify(['[a', 'b, c', '"d"', '=1+1', '-e', 'f;g', 'ice cream']);
    expect(await check((await deck(`3 --symbols - --format ${format}`, symbols)).stdout)).toEqual({
      status: 0,
      stdout: 'Valid: 7 cards of 3 symbols, 7 symbols in all. Any two cards share exactly one.\n',
      stderr: '',
    });
  });

  it('says on standard error why a deck is short', async () => {
    const { status, stdout, stderr } = await deck('7 --json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toHaveProperty('cards.length', 31);
    expect(stderr).toMatch(/31 cards, not 43.*Bruck–Ryser/);
  });

  it.each([
    ['2.5', '', 'whole number from 2 to 128, not "2.5"'],
    [
      '3 --symbols -',
      'a\nb\nc\nd',
      'needs 7 symbols, and this list has 4. Add 3 more, or ask for 2',
    ],
    ['2 --symbols -', 'a\nb\n\na', '"a" is on line 1 and again on line 4'],
    ['2 --symbols -', 'Word\na\nb\nc', 'Set --header-rows to 1 to skip it'],
    ['2 --symbols lost.txt', '', 'cannot read lost.txt: no such file'],
    ['2 --symbols .', '', 'it is a folder'],
    ['2 --json --format csv', '', 'disagree'],
  ])('refuses %s with one line that names the cause', async (args, input, cause) => {
    const { status, stdout, stderr } = await deck(args, input);
    expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
    expect(stderr).toContain(cause);
  });

  it('writes a file in the format of its name, but never over its own symbols', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'in.csv'), 'Word\né\nb\nc');
    await deck('2 --symbols in.csv --header-rows 1 -o out.csv', '', home);
    expect(readFileSync(join(home, 'out.csv'), 'utf8')).toBe('\uFEFFé,b\né,c\nb,c\n');
    expect((await deck('2 --symbols in.csv --header-rows 1 -o ./in.csv', '', home)).status).toBe(2);
    expect(readFileSync(join(home, 'in.csv'), 'utf8')).toBe('Word\né\nb\nc');
  });
});

describe('dobble check', () => {
  it('names the offending cards by line, with the symbols that they share or lack', async () => {
    const { status, stdout } = await check('a,b,c\n\na,b,d\nc,e,e');
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      'Line 4 repeats "e".',
      'Lines 1 and 3 share 2 symbols: "a", "b".',
      'Lines 3 and 4 share no symbol: "a", "b", "d" against "c", "e", "e".',
      'Not valid: 3 cards of 3 symbols, 5 symbols in all. 3 problems.',
      '',
    ]);
  });

  it.each(['7', '16'])(
    'has no note on the deck of %s, whose last symbols match nothing',
    async (size) => {
      expect(await check((await deck(size)).stdout)).toMatchObject({ status: 0, stderr: '' });
    },
  );

  it('still speaks of a last column that is no part of the largest deck', async () => {
    expect((await check('a,b,new\na,c,torn\nb,c,worn')).stderr).toContain('--note-columns to 1');
  });

  it('names cards by position when they are all on one line', async () => {
    expect(JSON.parse((await check('[[1,2],[1,2]]', '--json')).stdout)).toMatchObject({
      valid: false,
      problems: [
        {
          code: 'many-matches',
          cards: [1, 2],
          lines: [1, 1],
          symbols: ['1', '2'],
          message: 'Cards 1 and 2 share 2 symbols: "1", "2".',
        },
      ],
    });
  });

  it('lists only the first hundred of millions of problems', async () => {
    const lines = (await check('a,b\n'.repeat(5000))).stdout.trimEnd().split('\n');
    expect(lines).toHaveLength(101);
    expect(lines.at(-1)).toContain('Only the first 100');
  });

  it.each(['a,\u202Eb\na,b', 'a,\x1b[2J\na,b', '[["\u009B"]]', '[\x1b\u009B\u202E'])(
    'prints no control code from %j',
    async (input) => {
      const { stdout, stderr } = await check(input, '--json');
      expect(stdout + stderr).toMatch(/^[^\p{Cc}\p{Bidi_Control}]+\n$/u);
    },
  );

  it('says how to save other bytes as UTF-8', async () => {
    expect((await check(Buffer.from('café,thé', 'latin1'))).stderr).toContain('"CSV UTF-8"');
  });

  it('refuses input past the size limit', async () => {
    expect((await check(Buffer.alloc(70_000_000, 'a'))).stderr).toContain('limit of 64 MB');
  });
});

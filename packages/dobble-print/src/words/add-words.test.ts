import { expect, it, vi } from 'vitest';
import type { FontId } from '../font-files.js';
import { loadFont } from '../node.js';
import { classic, problemOf, words } from '../testing/samples.js';
import { addWords } from './add-words.js';

it.each([
  ['cœur', 'latin'],
  ['Łódź', 'latin latin-ext'],
  ['ἀρχή', 'latin greek greek-ext'],
  ['ёжик', 'latin cyrillic'],
  ['熊貓', 'latin traditional'],
  ['熊猫', 'latin traditional simplified'],
])('loads for %s only the fonts %s', async (word, fonts) => {
  const load = vi.fn((font: FontId) => loadFont(font));
  expect(await addWords([], [word], load)).toMatchObject({
    symbols: [{ name: word }],
    problems: [],
  });
  expect(load.mock.calls.join(' ')).toBe(fonts);
});

it('sets a Chinese word in one script', async () => {
  expect((await words('熊猫'))[0]!.word!.runs).toMatchObject([
    { font: 'simplified', text: '熊猫' },
  ]);
});

it('sets Traditional Chinese in its own font, though that lacks the comma', async () => {
  const { runs } = (await words('骨，貓'))[0]!.word!;
  expect(runs.map(({ font }) => font)).toEqual(['traditional', 'simplified', 'traditional']);
});

it('names each word that it cannot print, and keeps the rest', async () => {
  const given = ['café', 'cafe\u0301', 'ᏣᎳᎩ', 'hi ᚠ', '\u200B', 'x'.repeat(61), ' ice\u00A0 cream'];
  const { symbols, problems } = await addWords([], given, loadFont);
  expect(symbols.map(({ name }) => name)).toEqual(['café', 'ice cream']);
  expect(problems).toEqual([
    { code: 'word-repeated', values: { word: 'café' } },
    { code: 'word-undrawable', values: { word: 'ᏣᎳᎩ', character: 'Ꮳ' } },
    { code: 'word-undrawable', values: { word: 'hi ᚠ', character: 'ᚠ' } },
    { code: 'word-blank', values: { word: '' } },
    { code: 'word-too-long', values: { word: 'x'.repeat(61), limit: 60 } },
  ]);
});

it('pairs a word with the picture of that name, in any letter case', async () => {
  const { symbols } = await addWords(classic.slice(0, 2), ['Banana', 'pear'], loadFont);
  expect(symbols.map(({ name, picture, word }) => [name, Boolean(picture), Boolean(word)])).toEqual(
    [
      ['apple', true, false],
      ['Banana', true, true],
      ['pear', false, true],
    ],
  );
});

it('breaks a long phrase between words, and never a word', async () => {
  const symbols = await words(
    'the quick brown fox jumps',
    'la bibliothèque',
    'internationalisation',
  );
  expect(symbols.map(({ word }) => word!.runs.map(({ text }) => text))).toEqual([
    ['the quick', 'brown fox', 'jumps'],
    ['la bibliothèque'],
    ['internationalisation'],
  ]);
});

it('underlines the words that read as others when a card is turned, and no more', async () => {
  const given = '6 9 16 68 b n N 由 mom wow 8 10 69 67 o sun pod'.split(' ');
  const underlined = (await words(...given)).filter(({ word }) => word!.underline);
  expect(underlined.map(({ name }) => name).join(' ')).toBe('6 9 16 68 b n N 由 mom wow');
});

it('names a font that cannot be loaded', async () => {
  const offline = () => Promise.reject(new Error('offline'));
  expect(await problemOf(() => addWords([], ['a'], offline))).toHaveProperty(
    'code',
    'font-unavailable',
  );
});

import { readdirSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { createFontLoader, withOwnFonts, type FontId } from '../font-files.js';
import { FONT_URLS } from '../font-urls.generated.js';
import { layOutDeck, readProject, writeProject } from '../maker.js';
import { loadFont } from '../node.js';
import { renderPdf } from '../pdf.js';
import { viewPage } from '../testing/ink.js';
import { problemOf, words } from '../testing/samples.js';
import { addWords } from './add-words.js';
import { BUILT_IN_FONTS } from './font-catalogue.js';
import { tidy } from './tidy.js';
import { loadTypeface } from './typeface.js';

const runsOf = async (text: string) => (await loadTypeface([text], loadFont)).setLine(text).runs;

/** A line's glyphs from left to right, each as the characters that it stands for. */
async function glyphsOf(text: string) {
  const glyphs = (await runsOf(text)).flatMap(({ shaped }) => shaped.glyphs);
  return glyphs.map(({ codePoints }) => String.fromCodePoint(...codePoints));
}

it('ships exactly the fonts that it names', () => {
  const files = BUILT_IN_FONTS.map(({ file }) => file).sort();
  expect(readdirSync(new URL('../../fonts', import.meta.url)).sort()).toEqual(files);
  expect(Object.keys(FONT_URLS).sort()).toEqual(files);
});

it.each([
  ['כלב', 'hebrew'],
  ['قطة', 'arabic'],
  ['किताब', 'devanagari'],
  ['แมว', 'thai'],
  ['고양이', 'korean'],
  ['食べる', 'japanese'],
  ['🐶', 'twemoji'],
])('prints %s, and loads for it only Latin and %s', async (word, font) => {
  const readFile = vi.fn(loadFont.readFile);
  const added = await addWords([], [word], createFontLoader(readFile));
  expect(added).toMatchObject({ symbols: [{ name: word }], problems: [] });
  expect(readFile.mock.calls.flat()).toEqual([
    expect.stringContaining('latin'),
    expect.stringContaining(font),
  ]);
});

it('runs Hebrew right to left round a number, and mirrors its brackets', async () => {
  expect(await glyphsOf('אב (12) ג')).toEqual(['ג', ' ', '(', '1', '2', ')', ' ', 'ב', 'א']);
});

it('keeps Arabic digits left to right, and an emoji in its place', async () => {
  expect((await runsOf('ب ١٢ 🐶')).map(({ text }) => text)).toEqual(['🐶', ' ', '١٢', ' ', 'ب']);
  expect(await glyphsOf('١٢')).toEqual(['١', '٢']);
});

it('joins Arabic letters, unless a non-joiner parts them', async () => {
  const forms = async (text: string) =>
    (await runsOf(tidy(text))).flatMap(({ shaped }) => shaped.glyphs.map(({ id }) => id));
  const [alone] = await forms('م');
  expect(await forms('ممم')).not.toContain(alone);
  expect(await forms('م\u200Cم')).toContain(alone);
});

it('puts the Devanagari vowel sign i before its consonant', async () => {
  expect(await glyphsOf('कि')).toEqual(['ि', 'क']);
});

it.each(['👩‍🚀', '🇫🇷', '1️⃣', '👍🏽', '🏳️‍🌈', '❤️', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'])('draws %s as one emoji', async (emoji) => {
  expect(await glyphsOf(tidy(emoji))).toHaveLength(1);
});

it('sets kanji in the Japanese font where the Chinese ones lack any', async () => {
  const typeface = await loadTypeface(['犬', '駅', '峠', '込'], loadFont);
  expect(typeface.setLine('犬').runs[0]!.font.familyName).toContain('JP');
});

it('prints outlines and colours from a saved project, without their fonts', async () => {
  const cards = [
    [0, 1],
    [1, 2],
    [2, 0],
  ];
  const symbols = await words('❤️', 'כלב', 'ねこ');
  const text = writeProject(await layOutDeck({ symbols, cards, seed: 1 }));
  expect(JSON.parse(text)).toHaveProperty('version', 2);
  const fonts = withOwnFonts((font: FontId) => loadFont(font), []);
  const page = await viewPage((await renderPdf(readProject(text), { fonts })).bytes, 0);
  const colours = new Set<string>();
  page.eachMark((x, y) => colours.add(page.rgbAt(x, y).join()));
  // The heart's own red, and the second and third inks.
  expect([...colours]).toEqual(expect.arrayContaining(['221,46,68', '179,38,30', '27,110,60']));
});

it('draws with a user’s font what no other has, and names a file that is no font', async () => {
  const onlyNamed = (font: FontId) => loadFont(font);
  const bytes = await loadFont.readFile!('noto-sans-thai-thai-600-normal.woff');
  expect((await addWords([], ['แมว'], onlyNamed)).problems).toEqual([
    { code: 'word-undrawable', values: { word: 'แมว', character: 'แ' } },
  ]);
  const fonts = withOwnFonts(onlyNamed, [{ name: 'thai.woff', bytes }]);
  expect((await addWords([], ['แมว'], fonts)).problems).toEqual([]);

  const cut = withOwnFonts(onlyNamed, [{ name: 'cut.woff', bytes: bytes.subarray(0, 500) }]);
  expect(await problemOf(() => addWords([], ['a'], cut))).toEqual({
    code: 'font-unavailable',
    values: { file: 'cut.woff' },
  });
});

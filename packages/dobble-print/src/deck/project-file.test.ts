import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cardPng, readMaterials, readProject, writeProject } from '../maker.js';
import { codec, loadFont } from '../node.js';
import { renderPdf } from '../pdf.js';
import { colourAt, measureDeck, viewPage } from '../testing/ink.js';
import { problemOf } from '../testing/samples.js';

// Written by the first release. Every later one must print it alike, so it is never written again.
const file = readFileSync(new URL('../../samples/version-1.deck.json', import.meta.url));
const project = readProject(file);
const text = writeProject(project);

it('prints a project of version 1 as the first release did', async () => {
  const { cover, overlaps, marginMm } = await measureDeck(project);
  expect(cover).toBeCloseTo(0.282, 2);
  expect(marginMm).toBeCloseTo(4, 0);
  expect(overlaps).toBe(0);
  const { bytes } = await renderPdf(project, { fonts: loadFont });
  expect((await viewPage(bytes, 0)).text).toMatch(/熊\s*猫/);
});

it('prints a project of version 2 as two packs, with a key that leaves out the pair that waits', async () => {
  const pairs = readProject(
    readFileSync(new URL('../../samples/version-2.deck.json', import.meta.url)),
  );
  expect(pairs).toMatchObject({ packs: 2, cards: { length: 6 }, symbols: { length: 4 } });
  const key = (await viewPage((await renderPdf(pairs, { fonts: loadFont })).bytes, 2)).text;
  expect([/3×4\s*12/.test(key), key.includes('2×6')]).toEqual([true, false]);
});

it('reads back what it writes', () => {
  expect(readProject(text)).toEqual(project);
  expect(JSON.parse(text)).toEqual(JSON.parse(file.toString()));
});

it('draws a card as a PNG of 300 pixels an inch, transparent outside the cut', async () => {
  const pixels = await codec.decode(await cardPng(project, 0, codec), 'png', 2000);
  expect([pixels.width, pixels.height]).toEqual([1004, 1004]);
  expect([colourAt(pixels, 5, 5)[3], colourAt(pixels, 502, 5)]).toEqual([0, [255, 255, 255, 255]]);
});

it.each([
  ['is cut short', text.slice(0, 500), 'not-a-project'],
  ['is a plain deck', '{"cards":[]}', 'not-a-project'],
  ['is from a later release', text.replace('"version":1', '"version":99'), 'project-newer'],
  ['has markup in a path', text.replace('"path":"M', '"path":"M\\"/><script>'), 'project-damaged'],
  ['names a file as a picture', text.replace(/data:image[^"]*/, 'photo.png'), 'project-damaged'],
  ['has a vast picture', text.replace('SUhEUgAAABAAAAAQ', 'SUhEUgABABAAAQAQ'), 'project-damaged'],
  ['places a symbol that it lacks', text.replace(/"symbol":\d/, '"symbol":99'), 'project-damaged'],
  ['has two symbols of one name', text.replace('"name":"disc"', '"name":"photo"'), 'name-repeated'],
])('refuses a file that %s', async (_, damaged, code) => {
  expect(await problemOf(() => readProject(damaged))).toHaveProperty('code', code);
});

it('names a stored picture that cannot be decoded', async () => {
  const damaged = readProject(text.replace(/(data:image\/png;base64,.{48})[^"]*/, '$1'));
  expect(await problemOf(() => renderPdf(damaged, { fonts: loadFont }))).toEqual({
    code: 'picture-damaged',
    values: { name: 'disc' },
  });
});

it('names a stored word that its font cannot draw, and prints no empty box', async () => {
  const edited = readProject(text.replace('"text":"apple"', '"text":"applש"'));
  expect(await problemOf(() => renderPdf(edited, { fonts: loadFont }))).toEqual({
    code: 'word-undrawable',
    values: { word: 'apple', character: 'ש' },
  });
});

it('checks symbols that are on no card yet as strictly as those of a file', () => {
  const { card, print, symbols } = project;
  expect(readMaterials({ card, print, symbols })).toEqual({ card, print, symbols });
  expect(() => readMaterials({ card, print, symbols: [{ name: '' }] })).toThrow('symbols.0.name');
});

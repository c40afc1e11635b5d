import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  artworkSvg,
  layoutCard,
  loadPictureSet,
  PICTURE_SET_IDS,
  PICTURE_SET_SIZES,
} from '@sprout-arcade/dobble-print';
import {
  codec as browserCodec,
  loadFont as browserFont,
} from '@sprout-arcade/dobble-print/browser';
import {
  addPictures,
  builtInSymbols,
  cardNames,
  cardPng,
  cardSvg,
  DEFAULT_CARD,
  DEFAULT_PRINT,
  FONT_FILES,
  layOutDeck,
  LIMITS,
  paperNeeded,
  PrintError,
  printMessages,
  readMaterials,
  readProject,
  reshuffleCard,
  swapSymbol,
  withPaper,
  writeProject,
  type FontLoader,
  type PictureCodec,
} from '@sprout-arcade/dobble-print/maker';
import { codec, loadFont } from '@sprout-arcade/dobble-print/node';
import { renderPdf } from '@sprout-arcade/dobble-print/pdf';
import { addWords } from '@sprout-arcade/dobble-print/words';
import { match } from '../support/match.js';

const ownFonts: FontLoader = (font) => loadFont(font);
const ownCodec: PictureCodec = {
  decode: (bytes, format, side) => codec.decode(bytes, format, side),
  encode: (pixels, format) => codec.encode(pixels, format),
};
const TASK = { onProgress: () => undefined, signal: new AbortController().signal };
const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');

const { pictures } = await loadPictureSet('classic');
const project = await layOutDeck(
  {
    symbols: builtInSymbols(pictures.slice(0, 3), []),
    cards: [
      [0, 1],
      [1, 2],
      [2, 0],
    ],
    seed: 1n,
    card: { shape: 'square', sizeMm: 50, smallestMm: 8 },
    print: { title: 'Fruit' },
  },
  TASK,
);

await test('built-in pictures are loaded and laid out', () => {
  assert.ok(PICTURE_SET_IDS.includes('starter'));
  assert.equal(pictures.length, PICTURE_SET_SIZES.classic);
  match(pictures[0], { id: String, name: 'apple', emoji: '🍎', translations: { fr: 'pomme' } });
  assert.match(artworkSvg(pictures[0].drawing), /<svg.*<path/s);
  match(layoutCard(['only'], { seed: 1n }), [
    { symbol: 'only', x: Number, y: Number, size: Number, angle: Number },
  ]);
});

await test('a program adds its own pictures and words', async () => {
  const svg = new Blob([
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>',
  ]);
  const file = { name: 'dot.svg', size: svg.size, arrayBuffer: () => svg.arrayBuffer() };
  const added = await addPictures([], [file], ownCodec, TASK);
  match(added, {
    symbols: [{ name: 'dot', picture: { kind: 'raster', source: String } }],
    problems: [],
  });
  match(await addWords([], ['Łódź', 'Łódź'], ownFonts), {
    symbols: [{ name: 'Łódź', word: { kind: 'lettering' } }],
    problems: [{ code: 'word-repeated' }],
  });
});

await test('a project is changed, written and read', () => {
  const [other] = builtInSymbols([pictures[3]]);
  assert.ok(
    cardNames(swapSymbol(project, 0, other, 2n))
      .flat()
      .includes(other.name),
  );
  assert.notDeepEqual(reshuffleCard(project, 0, 2n).cards[0], project.cards[0]);
  match(withPaper(project, { paper: 'letter' }).print, { title: 'Fruit', paper: 'letter' });
  for (const file of [writeProject(project), Buffer.from(writeProject(project))]) {
    assert.deepEqual(cardNames(readProject(file)), cardNames(project));
  }
  const { symbols, card, print } = project;
  match(readMaterials({ symbols, card, print }).card, { shape: 'square', sizeMm: 50 });
  assert.throws(() => readProject('{}'), PrintError);
});

await test('a project is drawn and printed', async () => {
  assert.match(cardSvg(project, 0), /<svg/);
  assert.match(textOf(await cardPng(project, 0, ownCodec)), /^.PNG/);
  match(paperNeeded(withPaper(project, { guide: false })), { cardsPerPage: Number, sheets: 1 });
  const pdf = await renderPdf(project, { ...TASK, fonts: ownFonts, language: 'fr' });
  match(pdf, { pageCount: 2, problems: [] });
  assert.match(textOf(pdf.bytes), /^%PDF/);
});

await test('defaults, limits and messages are there', () => {
  match(DEFAULT_CARD, { shape: 'round', sizeMm: 85, smallestMm: 8 });
  match(DEFAULT_PRINT, { paper: 'a4', backs: false, cutLines: true, guide: true });
  match(LIMITS, { symbols: Number, cards: Number });
  match(FONT_FILES, { latin: String, simplified: String });
  const { problem } = new PrintError('word-blank', { word: ' ' });
  match(problem, { code: 'word-blank', values: { word: ' ' } });
  for (const language of ['en', 'fr', 'zh-Hans', 'zh-Hant'] as const) {
    match(printMessages[language][problem.code], String);
  }
});

await test('the browser entry loads, though only a browser can call it', () => {
  match([browserCodec, browserFont], [{ decode: Function, encode: Function }, Function]);
});

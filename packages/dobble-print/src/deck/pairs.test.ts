import { crc32 } from 'node:zlib';
import { checkDeck, largestDeck } from '@sprout-arcade/dobble-core';
import { describe, expect, it } from 'vitest';
import {
  addPictures,
  cardNames,
  cardPng,
  cardSvg,
  dealtSymbols,
  firstPack,
  isProject,
  readProject,
  reshuffleCard,
  sidesOf,
  swapSymbol,
  writeProject,
  type DeckSymbol,
  type Project,
} from '../maker.js';
import { codec, loadFont } from '../node.js';
import { classic, deckOf, pairs, plain, problemOf, vocabulary, words } from '../testing/samples.js';
import { addPairs, addWords } from '../words.js';

const seven = await pairs(vocabulary.slice(0, 7));
const packs = await deckOf(seven, 3, { packs: 2 });

const shown = (symbols: readonly DeckSymbol[]) =>
  symbols.map((symbol) =>
    sidesOf(symbol)
      .map(({ text, picture }) => (picture ? `[${text}]` : text))
      .join('/'),
  );

const movedCards = (before: Project, after: Project) =>
  after.cards.filter((card, at) => JSON.stringify(card) !== JSON.stringify(before.cards[at]))
    .length;

describe('adding', async () => {
  const png = async (name: string, colour: string) =>
    new File([new Uint8Array(await plain(9, 9, colour).png().toBuffer())], name);
  const files = [await png('le_chat.png', 'red'), await png('La Forêt.png', 'green')];
  const steps = {
    w: (symbols: DeckSymbol[]) => addWords(symbols, ['le chat', 'la forêt'], loadFont),
    i: (symbols: DeckSymbol[]) => addPictures(symbols, files, codec),
    p: (symbols: DeckSymbol[]) => addPairs(symbols, [['cat', 'le chat']], loadFont),
  };
  async function inOrder(order: string) {
    let symbols: DeckSymbol[] = [];
    for (const step of order) ({ symbols } = await steps[step as keyof typeof steps](symbols));
    return shown(symbols).sort();
  }

  it.each(['wi', 'iw'])('pairs words with their pictures in the order %s', async (order) => {
    expect(await inOrder(order)).toEqual(['[la forêt]/la forêt', '[le chat]/le chat']);
  });

  it.each(['wip', 'wpi', 'iwp', 'ipw', 'pwi', 'piw'])(
    'gives a pair’s side its picture in the order %s',
    async (order) => {
      expect(await inOrder(order)).toEqual(['[la forêt]/la forêt', 'cat/[le chat]']);
    },
  );

  it('keeps pairs with one side alike, and names a repeat and a side that cannot be printed', async () => {
    const given = [
      ['3×4', '12'],
      ['2×6', '12'],
      ['3 x 4', '12'],
      ['rune', 'ᚠ'],
    ] as const;
    const { symbols, problems } = await addPairs([], given, loadFont);
    expect(shown(symbols)).toEqual(['3×4/12', '2×6/12']);
    expect(problems.map(({ code }) => code)).toEqual(['word-repeated', 'word-undrawable']);
  });
});

it('shows first sides in one pack and second sides in the other, on twin cards', () => {
  const sides = packs.cards.map((card) => [...new Set(card.map(({ side }) => side))].join());
  expect(sides.join('')).toBe('00000001111111');
  const names = cardNames(packs).map((card) => card.toSorted());
  expect(names.slice(7)).toEqual(names.slice(0, 7));
  expect(checkDeck(cardNames(firstPack(packs))).valid).toBe(true);
  expect(reshuffleCard(packs, 8, 2).cards[8]!.map(({ side }) => side)).toEqual([1, 1, 1]);
});

it('gives the packs different marks, and twins the same number', () => {
  const [first, second, twin] = [0, 1, 7].map((index) =>
    [...cardSvg(packs, index).matchAll(/<path transform.*? d="(.*?)"/g)].map(([, path]) => path),
  );
  expect([0, 1].map((at) => first![at] === second![at])).toEqual([true, false]);
  expect([0, 1].map((at) => first![at] === twin![at])).toEqual([false, true]);
});

it('shows each side on half of a pair’s cards in one mixed pack', async () => {
  const { cards } = await deckOf(seven.slice(0, 6), 3);
  for (const symbol of [0, 1, 2, 3, 4, 5]) {
    const sides = cards.flat().flatMap((at) => (at.symbol === symbol ? at.side : []));
    expect(sides.sort()).toEqual([0, 1]);
  }
});

it('keeps waiting symbols, on no card', async () => {
  const project = await deckOf(seven, 2, { cards: largestDeck(3, 2), waiting: [5, 4] });
  expect(project.symbols).toEqual([0, 1, 2, 5, 4].map((at) => seven[at]));
  expect(dealtSymbols(project)).toEqual(seven.slice(0, 3));
});

describe('swapping', async () => {
  const pictures = await deckOf(classic.slice(0, 7), 3);

  it('moves nothing for a new name, and only one pack for a new side', async () => {
    expect(swapSymbol(pictures, 0, { ...classic[0]!, name: 'Bramley' }, 1).cards).toEqual(
      pictures.cards,
    );
    const [hound] = await pairs([['le chien', 'hound']]);
    expect(movedCards(packs, swapSymbol(packs, 0, hound!, 1))).toBe(3);
    expect(movedCards(packs, swapSymbol(packs, 0, classic[0]!, 1))).toBe(6);
  });

  it('refuses a word that is another picture’s name, in any letter case', async () => {
    const [word] = await words('Banana');
    expect(await problemOf(() => swapSymbol(pictures, 0, word!, 1))).toHaveProperty(
      'code',
      'name-repeated',
    );
  });
});

it('writes two packs as version 2, reads them back, and refuses a card without its twin', async () => {
  const text = writeProject(packs);
  expect(JSON.parse(text)).toMatchObject({ version: 2, packs: 2 });
  expect(readProject(text)).toEqual(packs);
  expect([text, '["format"]'].map((each) => isProject(Buffer.from(each)))).toEqual([true, false]);
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  expect([isProject(utf16.subarray(0, 99)), readProject(utf16)]).toEqual([true, packs]);
  const cards = packs.cards.with(7, packs.cards[8]!);
  expect(await problemOf(() => readProject(writeProject({ ...packs, cards })))).toEqual({
    code: 'project-damaged',
    values: { where: 'packs' },
  });
});

it.each([undefined, 96])(
  'tags a PNG with 300 pixels an inch, where the codec wrote %s',
  async (density) => {
    const image = plain(9, 9, 'red');
    const encode = () => (density ? image.withDensity(density) : image).png().toBuffer();
    const png = Buffer.from(await cardPng(packs, 0, { ...codec, encode }));
    expect(png.toString('latin1').split('pHYs')).toHaveLength(2);
    const at = png.indexOf('pHYs');
    expect(Math.round(png.readUInt32BE(at + 4) * 0.0254)).toBe(300);
    expect(png.readUInt32BE(at + 13)).toBe(crc32(png.subarray(at, at + 13)));
  },
);

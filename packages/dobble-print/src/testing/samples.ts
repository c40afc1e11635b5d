import { readFileSync } from 'node:fs';
import { largestDeck } from '@sprout-arcade/dobble-core';
import { sweep } from '@sprout-arcade/testing';
import sharp from 'sharp';
import { loadPictureSet } from '../index.js';
import {
  addPictures,
  builtInSymbols,
  layOutDeck,
  type DeckRecipe,
  type DeckSymbol,
} from '../maker.js';
import { codec, loadFont } from '../node.js';
import { addPairs, addWords } from '../words.js';

export const classic = builtInSymbols((await loadPictureSet('classic')).pictures);

export const words = async (...texts: string[]) => (await addWords([], texts, loadFont)).symbols;

export const deckOf = (symbols: DeckSymbol[], perCard: number, more: Partial<DeckRecipe> = {}) =>
  layOutDeck({ symbols, cards: largestDeck(symbols.length, perCard), seed: 1, ...more });

/**
 * The classic deck. A short run has only the eight cards that share the first symbol, which hold all
 * 57 between them, and repeats four pictures, since each costs time to outline and to embed.
 */
export function classicDeck() {
  const all = largestDeck(classic.length, 8);
  const withFirst = all.filter((card) => card.includes(0));
  const repeating = classic.map(({ name }, at) => ({ ...classic[at % 4], name }));
  return deckOf(sweep(repeating, classic), 8, { cards: sweep(withFirst, all) });
}

export const plain = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 3, background } });

export const svg = (body: string, attributes = 'viewBox="0 0 100 100"') =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${attributes}>${body}</svg>`,
  );

export const upload = (files: Record<string, Uint8Array | string>) =>
  addPictures(
    [],
    Object.entries(files).map(([name, content]) => new File([Buffer.from(content)], name)),
    codec,
  );

/** How many times some text is in a PDF's bytes. */
export const countIn = (bytes: Uint8Array, text: string) =>
  Buffer.from(bytes).toString('latin1').split(text).length - 1;

/** What a promise is refused with. */
export const problemOf = async (work: () => unknown) => {
  try {
    await work();
  } catch (error) {
    return (error as { problem?: unknown }).problem ?? error;
  }
  return 'not refused';
};

/** A class's vocabulary: 57 French words, each with its English. */
export const vocabulary = readFileSync(
  new URL('../../samples/french-english.csv', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(',') as [string, string]);

export const pairs = async (list: readonly (readonly [string, string])[]) =>
  (await addPairs([], list, loadFont)).symbols;

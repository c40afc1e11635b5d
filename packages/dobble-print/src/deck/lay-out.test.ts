import { checkDeck } from '@sprout-arcade/dobble-core';
import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cardNames, cardSvg, layOutDeck, reshuffleCard, swapSymbol } from '../maker.js';
import { loadFont } from '../node.js';
import { measureCard, measureDeck } from '../testing/ink.js';
import {
  classic,
  classicDeck,
  deckOf,
  plain,
  problemOf,
  upload,
  words,
} from '../testing/samples.js';
import { addWords } from '../words.js';

const deck = await classicDeck();
const seven = classic.slice(0, 7);

it('keeps any mixture apart and inside the margin, at any shape and size', async () => {
  const photos = await upload({
    'portrait.jpg': await plain(300, 400, 'teal').jpeg().toBuffer(),
    'banner.png': await plain(2000, 200, 'red').png().toBuffer(),
  });
  const texts = await words('I', '熊猫', 'jumping', 'a rather longer phrase');
  const pool = [...photos.symbols, ...texts, ...classic.slice(48)];
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(pool, { minLength: 2 }),
      fc.constantFrom('round' as const, 'square' as const),
      fc.integer({ min: 70, max: 130 }),
      fc.nat(),
      async (symbols, shape, sizeMm, seed) => {
        const cards = [symbols.map((_, at) => at)];
        const project = await deckOf(symbols, 2, { cards, seed, card: { shape, sizeMm } });
        const { overlaps, marginMm } = await measureCard(project, 0);
        expect(overlaps).toBe(0);
        expect(marginMm).toBeGreaterThanOrEqual(3);
      },
    ),
    { numRuns: sweep(2, 15) },
  );
});

it('places portraits and a banner whole and in proportion', async () => {
  const { symbols } = await upload({
    'a.jpg': await plain(300, 400, 'teal').jpeg().toBuffer(),
    'b.jpg': await plain(300, 400, 'navy').jpeg().toBuffer(),
    'c.png': await plain(2000, 200, 'red').png().toBuffer(),
  });
  const project = await deckOf(symbols, 3, { cards: [[0, 1, 2]] });
  const area = project.cards[0]!.reduce(
    (sum, at) => sum + at.size ** 2 * [0.75, 0.75, 0.1][at.symbol]!,
    0,
  );
  const { cover, overlaps } = await measureCard(project, 0);
  expect(cover).toBeCloseTo(area / Math.PI, 2);
  expect(overlaps).toBe(0);
});

it('does not let one long symbol keep the others small', async () => {
  const { symbols } = await upload({ 'a.png': await plain(2000, 200, 'red').png().toBuffer() });
  const project = await deckOf([...symbols, ...classic.slice(0, 6)], 3);
  for (const index of project.cards.keys()) {
    expect((await measureCard(project, index)).cover).toBeGreaterThan(0.22);
  }
});

it('follows from the seed', async () => {
  expect(await deckOf(seven, 3)).toEqual(await deckOf(seven, 3));
  expect(await deckOf(seven, 3)).not.toEqual(await deckOf(seven, 3, { seed: 2 }));
});

it('keeps to a smallest size, or says that it cannot', async () => {
  const options = (smallestMm: number) => ({
    cards: [[0, 1, 2, 3, 4, 5, 6, 7]],
    card: { smallestMm },
  });
  const project = await deckOf(classic, 8, options(24));
  expect(Math.min(...project.cards[0]!.map(({ size }) => size * 42.5))).toBeGreaterThanOrEqual(24);
  expect(await measureCard(project, 0)).toHaveProperty('overlaps', 0);
  expect(await problemOf(() => deckOf(classic, 8, options(45)))).toMatchObject({ code: 'no-room' });
});

it('sets words in at least 9 points and within 60° of upright, or names the one that is too long', async () => {
  const long = 'Donaudampfschifffahrtsgesellschaft';
  const symbols = await words(long, 'a', 'bee', 'cedar', 'dolphin', 'eel', 'fig');
  for (const { symbol, size, angle } of (await deckOf(symbols, 3)).cards.flat()) {
    const [, , width, height] = symbols[symbol]!.word!.box;
    expect((((size * 42.5 * 1000) / Math.max(width, height)) * 72) / 25.4).toBeGreaterThan(9);
    expect(Math.min(angle, 360 - angle)).toBeLessThanOrEqual(60);
  }
  expect(await problemOf(() => deckOf(symbols, 3, { card: { sizeMm: 50 } }))).toMatchObject({
    code: 'no-room',
    values: { name: long },
  });
});

it('matches a picture with its word as often as the deck allows', async () => {
  const pictures = classic.slice(0, 13);
  const { symbols } = await addWords(
    pictures,
    pictures.map(({ name }) => name),
    loadFont,
  );
  const { cards } = await deckOf(symbols, 4);
  // Each symbol is on four cards, and two of each face make the most mixed pairs.
  symbols.forEach((_, symbol) => {
    const faces = cards.flat().flatMap((at) => (at.symbol === symbol ? at.face : []));
    expect(faces.sort()).toEqual(['picture', 'picture', 'word', 'word']);
  });
  for (const card of cards) expect(new Set(card.map(({ face }) => face)).size).toBe(2);
});

it('reshuffles one card, and leaves the others', async () => {
  const changed = reshuffleCard(deck, 3, 9);
  expect(changed.cards.flatMap((card, at) => (card === deck.cards[at] ? [] : at))).toEqual([3]);
  expect(changed.cards[3]).not.toEqual(deck.cards[3]);
  expect(cardNames(changed)).toEqual(cardNames(deck));
  expect(await measureCard(changed, 3)).toHaveProperty('overlaps', 0);
});

it('swaps a symbol on its eight cards alone, but not for one that the deck has', async () => {
  const [word] = await words('<b>&"x"');
  const changed = swapSymbol(deck, 0, word!, 1);
  const cards = changed.cards.filter((card, at) => card !== deck.cards[at]);
  expect(cards).toHaveLength(8);
  expect(checkDeck(cardNames(changed)).valid).toBe(true);
  expect(await measureDeck({ ...changed, cards })).toHaveProperty('overlaps', 0);
  expect(cardSvg({ ...changed, cards }, 0)).toContain('<title>&#60;b&#62;&#38;&#34;x&#34;</title>');
  expect(await problemOf(() => swapSymbol(deck, 0, classic[1]!, 1))).toEqual({
    code: 'name-repeated',
    values: { name: 'banana' },
  });
});

it.each([
  [
    'bad-deck',
    {
      cards: [
        [0, 1],
        [2, 3],
      ],
    },
  ],
  ['bad-deck', { cards: [[0, 7]] }],
  ['setting-range', { card: { sizeMm: NaN } }],
  ['bad-setting', { print: { background: 'url(x)' } }],
])('refuses with %s: %j', async (code, recipe) => {
  expect(await problemOf(() => deckOf(seven, 3, recipe))).toMatchObject({ code });
});

it('reports progress, and stops when it is cancelled', async () => {
  const stop = new AbortController();
  const seen: string[] = [];
  const onProgress = (done: number, total: number) => {
    seen.push(`${done}/${total}`);
    if (done === 2) stop.abort();
  };
  const recipe = {
    symbols: seven,
    cards: [
      [0, 1],
      [1, 2],
      [2, 0],
    ],
    seed: 1,
  };
  await expect(layOutDeck(recipe, { onProgress, signal: stop.signal })).rejects.toThrow('aborted');
  expect(seen).toEqual(['1/3', '2/3']);
});

import { sweep } from '@sprout-arcade/testing';
import { describe, expect, it } from 'vitest';
import { paperNeeded, withPaper } from '../maker.js';
import { loadFont } from '../node.js';
import { viewPage } from '../testing/ink.js';
import { overlap, wordsOnPage } from '../testing/pdf-words.js';
import { deckOf, pairs, vocabulary } from '../testing/samples.js';
import { RESERVED_MM } from './key-grid.js';
import { renderPdf } from './render-pdf.js';

const [size, perCard] = sweep([13, 4], [57, 8]);
const list = vocabulary.slice(0, size);
const deck = await deckOf(await pairs(list), perCard, { packs: 2 });
const { bytes, pageCount } = await renderPdf(deck, { fonts: loadFont });

/** Where a ruler finds the six cards of 85 mm on a page of A4. */
const CENTRES = [61.5, 148.5, 235.5].flatMap((y) => [61.5, 148.5].map((x) => [x, y] as const));

/** Each card on some pages: its words, and the colour of its rim. */
async function cardsOn(pdf: Uint8Array, pages: number) {
  const cards = [];
  for (let page = 0; page < pages; page++) {
    const [all, { rgbAt }] = [await wordsOnPage(pdf, page), await viewPage(pdf, page)];
    for (const [x, y] of CENTRES) {
      const reachOf = ({ corners }: (typeof all)[number]) =>
        Math.max(...corners.map(([across, down]) => Math.hypot(across - x, down - y)));
      const words = all.filter((word) => reachOf(word) < 43);
      const [red = 0, , blue = 0] = rgbAt(x + 40.5 * Math.cos(0.4), y + 40.5 * Math.sin(0.4));
      const reach = Math.max(...words.map(reachOf));
      if (words.length > 0) cards.push({ words, reach, redness: Math.sign(red - blue) });
    }
  }
  return cards;
}

type Card = Awaited<ReturnType<typeof cardsOn>>[number];

const overlapsOn = ({ words }: Card) =>
  words.flatMap((a, at) => words.slice(0, at).filter((b) => overlap(a.corners, b.corners)));

describe('the PDF of a vocabulary list in two packs', async () => {
  const cards = await cardsOn(bytes, pageCount - 1);
  const [blue = [], orange = []] = [-1, 1].map((sign) =>
    cards.filter((card) => card.redness === sign),
  );
  const english = new Map(list);
  const matches = (french: Card, other: Card) =>
    french.words.flatMap((word) =>
      other.words
        .filter(({ text }) => text === english.get(word.text))
        .map((each) => [word, each] as const),
    );

  it('has a blue pack and an orange one, each on pages of its own', () => {
    expect([blue.length, orange.length]).toEqual([size, size]);
    expect(new Set(cards.map(({ words }) => words.length))).toEqual(new Set([perCard]));
    expect(pageCount).toBe(2 * Math.ceil(size / 6) + 1);
    expect(paperNeeded(deck).sheets).toBe(pageCount);
  });

  it('has exactly one translation between any two cards of different packs, twins apart', () => {
    blue.forEach((card, at) => {
      const expected = orange.map((_, other) => (other === at ? perCard : 1));
      expect(orange.map((other) => matches(card, other).length)).toEqual(expected);
    });
  });

  it('has no word on another or on the rim', () => {
    expect(cards.flatMap(overlapsOn)).toEqual([]);
    expect(Math.max(...cards.map(({ reach }) => reach))).toBeLessThan(42.5 - 4);
  });

  it('would fail that measure if its words were drawn nearer the middle', async () => {
    const crowded = deck.cards.map((card) =>
      card.map((at) => ({ ...at, x: at.x / 2, y: at.y / 2 })),
    );
    const pdf = await renderPdf({ ...deck, cards: crowded }, { fonts: loadFont, cards: [0] });
    expect((await cardsOn(pdf.bytes, 1)).flatMap(overlapsOn)).not.toEqual([]);
  });

  it('never gives a word the colour of its translation, nor one colour a fixed partner', () => {
    const found = blue.flatMap((card, at) => matches(card, orange[at]!));
    expect(found.filter(([a, b]) => a.colour === b.colour)).toEqual([]);
    const partners = found.filter(([a]) => a.text === list[0]![0] || a.text === list[7]![0]);
    expect(new Set(partners.map(([a]) => a.colour)).size).toBe(1);
    expect(new Set(partners.map(([, b]) => b.colour)).size).toBe(2);
  });

  it('ends with rules for two packs and twins, and each word beside its answer', async () => {
    const text = (await wordsOnPage(bytes, pageCount - 1)).map((word) => word.text).join('|');
    expect(text).toMatch(/blue rim with dots.*Pack against pack.*Twins.*Answer key/);
    for (const pair of list) expect(text).toContain(`|${pair.join('|')}`);
  });
});

it.each(['en', 'fr', 'zh-Hant', 'zh-Hans'] as const)(
  'fits the rules for two packs in %s into the room that is kept for them',
  async (language) => {
    const pdf = await renderPdf(deck, { fonts: loadFont, language, cards: [] });
    const first = (await wordsOnPage(pdf.bytes, 0)).find(({ text }) => text === list[0]![0])!;
    expect(Math.min(...first.corners.map(([, y]) => y))).toBeLessThan(RESERVED_MM.topForPacks + 4);
  },
);

it('prints only the cards asked for, with the backs of their own packs', async () => {
  const project = withPaper(deck, { backs: true, guide: false });
  const pdf = await renderPdf(project, { fonts: loadFont, cards: [2, size + 5] });
  expect(pdf.pageCount).toBe(4);
  const backs = await Promise.all([1, 3].map((page) => viewPage(pdf.bytes, page)));
  const colours = backs.map(({ rgbAt }) => rgbAt(148.5 + 35, 61.5));
  expect(colours.map(([red = 0, , blue = 0]) => Math.sign(red - blue))).toEqual([-1, 1]);
});

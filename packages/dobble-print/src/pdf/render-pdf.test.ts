import sharp from 'sharp';
import { expect, it } from 'vitest';
import {
  cardSvg,
  paperNeeded,
  printMessages,
  withPaper,
  type PaperSettings,
  type Project,
} from '../maker.js';
import { codec, loadFont } from '../node.js';
import { colourAt, viewPage } from '../testing/ink.js';
import {
  classic,
  classicDeck,
  countIn,
  plain,
  problemOf,
  svg,
  upload,
  words,
} from '../testing/samples.js';
import { RESERVED_MM } from './key-grid.js';
import { renderPdf } from './render-pdf.js';
import { spotsOnPage } from './sheet.js';

const print = (project: Project, changes: Partial<PaperSettings> = {}) =>
  renderPdf(withPaper(project, changes), { fonts: loadFont });

const deck = await classicDeck();
const small = { ...deck, cards: deck.cards.slice(0, 7) };

it.each([
  ['a4', 'round', 85, 3],
  ['letter', 'round', 85, 0],
  ['letter', 'square', 60, 5],
  ['a4', 'square', 189, 0],
] as const)(
  'keeps 6 mm clear on %s with %s cards of %i mm and %i of bleed',
  async (paper, shape, sizeMm, bleedMm) => {
    const project = { ...small, card: { ...small.card, shape, sizeMm } };
    const { bytes } = await print(project, {
      paper,
      bleedMm,
      backs: true,
      background: '#ffeeaa',
      guide: false,
    });
    for (const side of [0, 1]) {
      const { extent, widthMm, heightMm } = await viewPage(bytes, side);
      const { left, top, right, bottom } = extent();
      expect(Math.min(left, top, widthMm - right, heightMm - bottom)).toBeGreaterThanOrEqual(6);
    }
  },
);

it('runs the colour past the cut by the bleed', async () => {
  const one = { ...deck, cards: deck.cards.slice(0, 1) };
  const { bytes } = await print(one, { bleedMm: 3, background: '#ffeeaa' });
  const { left, right } = (await viewPage(bytes, 0)).extent();
  expect(Math.abs(right - left - 91)).toBeLessThan(0.3);
});

it('puts a plain back behind each card, however it drifts by 4 mm', async () => {
  const { bytes, pageCount } = await print(small, { backs: true, paper: 'letter' });
  expect(pageCount).toBe(5);
  const { left, top, right, bottom } = (await viewPage(bytes, 2)).extent();
  const { rgbAt, widthMm } = await viewPage(bytes, 3);
  const [x, y] = [widthMm - (left + right) / 2, (top + bottom) / 2];
  const colours = [42.5 - 4, 42.5, 42.5 + 3.8].flatMap((reach) =>
    Array.from({ length: 44 }, (_, turn) =>
      rgbAt(x + reach * Math.cos(turn), y + reach * Math.sin(turn)).join(),
    ),
  );
  expect(new Set(colours).size).toBe(1);
  expect(colours[0]).not.toBe('255,255,255');
});

it.each([
  [57, {}, 3, 3],
  [57, { guide: false }, 2, 2],
  [57, { backs: true }, 5, 3],
  [307, {}, 4, 4],
  [307, { backs: true }, 6, 3],
])(
  'prints 7 cards and a key of %i with %j as %i pages, and counts %i sheets',
  async (length, changes, pages, sheets) => {
    const symbols = Array.from({ length }, (_, at) => deck.symbols[at % deck.symbols.length]!);
    const crowded = symbols.map((_, symbol) => ({ ...small.cards[0]![0]!, symbol }));
    const project = withPaper({ ...small, symbols, cards: small.cards.with(0, crowded) }, changes);
    expect((await print(project)).pageCount).toBe(pages);
    expect(paperNeeded(project)).toEqual({ cardsPerPage: 6, sheets });
  },
);

it.each([
  ['en', 'How to play'],
  ['fr', 'Règle du jeu'],
  ['zh-Hant', '玩法說明'],
  ['zh-Hans', '玩法说明'],
] as const)(
  'fits the rules in %s into the room that is kept for them',
  async (language, heading) => {
    // A pair makes the rules their longest, and a flat red picture shows where the key begins.
    const [word] = await words('red');
    const { symbols } = await upload({ 'a.png': await plain(9, 9, 'red').png().toBuffer() });
    const project = withPaper(
      {
        ...deck,
        cards: [[{ ...deck.cards[0]![0]!, symbol: 0 }]],
        symbols: [{ ...symbols[0]!, ...word }],
      },
      { title: 'Wide '.repeat(12) },
    );
    const { bytes } = await renderPdf(project, { fonts: loadFont, language, cards: [] });
    const { text, extent, rgbAt } = await viewPage(bytes, 0);
    expect(text).toContain(heading);
    const key = extent((x, y) => rgbAt(x, y)[0]! > 240 && rgbAt(x, y)[1]! < 10);
    expect(key.top).toBeLessThan(RESERVED_MM.top);
  },
);

it('prints the rules in sentences of the caller’s own, whatever the language', async () => {
  const sheetText = { ...printMessages.en, 'sheet.rules-heading': 'Zasady gry w Łodzi' };
  const project = { ...deck, cards: [], symbols: [] };
  const { bytes } = await renderPdf(project, { fonts: loadFont, language: 'fr', sheetText });
  expect((await viewPage(bytes, 0)).text).toMatch(/Zasady gry w Łodzi\s+Any two cards/);
});

it('refuses a card that the paper cannot hold', async () => {
  const huge = { ...small, card: { ...small.card, sizeMm: 190 } };
  expect(await problemOf(() => print(huge, { backs: true }))).toEqual({
    code: 'card-exceeds-paper',
    values: { size: 190, limit: 189 },
  });
});

it('stores once a photo that is on eight cards', async () => {
  const { symbols } = await upload({ 'a.jpg': await plain(300, 400, 'teal').jpeg().toBuffer() });
  const { bytes } = await print({ ...deck, symbols: deck.symbols.with(0, symbols[0]!) });
  expect(countIn(bytes, '/Subtype /Image')).toBe(1);
});

/** One card with a symbol upright in its middle, and where that middle is on the page. */
async function printAlone(
  symbols: Project['symbols'],
  face: 'picture' | 'word',
  background: string,
) {
  const project = {
    ...deck,
    symbols,
    cards: [[{ symbol: 0, face, x: 0, y: 0, size: 1, angle: 0 }]],
  };
  const { bytes } = await print(project, { background, cutLines: false, guide: false });
  const [x, y] = spotsOnPage(project)[0]!;
  return { x, y, project, ...(await viewPage(bytes, 0)) };
}

it.each([false, true])('lets the card show through a PNG (palette: %s)', async (palette) => {
  const bytes = await sharp(svg('<circle cx="50" cy="50" r="50" fill="#f0f"/>'))
    .png({ palette })
    .toBuffer();
  const { x, y, rgbAt } = await printAlone(
    (await upload({ 'a.png': bytes })).symbols,
    'picture',
    '#00ff00',
  );
  expect(rgbAt(x, y)).toEqual([255, 0, 255]);
  expect(rgbAt(x - 20, y - 20)).toEqual([0, 255, 0]);
});

it.each(['熊猫', '鱷魚', 'cœur', 'Łódź', 'καλημέρα', 'ёжик', 'Việt', 'constructor'])(
  'prints %s as real text that fills its place',
  async (word) => {
    const { x, y, text, extent } = await printAlone(await words(word), 'word', '#ffffff');
    expect(text).toBe(word);
    const { left, top, right, bottom } = extent();
    expect(Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y)).toBeLessThan(0.5);
    expect(right - left).toBeGreaterThan(35);
    expect(right - left).toBeLessThan(42.5);
  },
);

it('draws the same rule under a 6 in the PDF and in the SVG', async () => {
  const symbols = await words('6');
  const { x, y, extent, rgbAt, project } = await printAlone(symbols, 'word', '#ffffff');
  const foot = extent().bottom - 1;
  const { left, right } = extent((_, down) => down > foot + 0.5);
  expect(right - left).toBeCloseTo(extent().right - extent().left, 0);
  const card = await codec.decode(Buffer.from(cardSvg(project, 0)), 'svg', 850);
  const [across, down] = [left + 1 - x, foot - y].map((mm) => 425 + 10 * mm);
  expect(colourAt(card, across!, down!).slice(0, 3)).toEqual(rgbAt(left + 1, foot));
});

it('leaves a name that it cannot draw out of the key, and refuses such a title', async () => {
  const { symbol } = small.cards[0]![0]!;
  const symbols = deck.symbols.with(symbol, { ...classic[symbol]!, name: 'ᏒᎦᏔ' });
  const project = { ...small, symbols };
  expect((await print(project)).problems).toEqual([
    { code: 'name-left-out', values: { name: 'ᏒᎦᏔ' } },
  ]);
  expect(await problemOf(() => print(small, { title: 'ᏒᎦᏔ' }))).toHaveProperty(
    'code',
    'word-undrawable',
  );
});

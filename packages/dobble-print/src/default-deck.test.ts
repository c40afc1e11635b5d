import { describe, expect, it } from 'vitest';
import { loadFont } from './node.js';
import { renderPdf } from './pdf.js';
import { measureCard, measureDeck, viewPage } from './testing/ink.js';
import { classic, countIn, deckOf } from './testing/samples.js';

// Laying out all 57 cards is slow, so every test that needs them all is in this file.
const deck = await deckOf(classic, 8);

describe('the default deck', () => {
  it('covers over 36% of a card with ink, none of it overlapping or within 3 mm of the cut', async () => {
    const { cover, overlaps, marginMm } = await measureDeck(deck);
    expect(deck.cards).toHaveLength(57);
    expect(cover).toBeGreaterThan(0.36);
    expect(overlaps).toBe(0);
    expect(marginMm).toBeGreaterThanOrEqual(3);
  });

  it('would fail that measure if its symbols were a fifth larger', async () => {
    const cards = [deck.cards[0]!.map((placed) => ({ ...placed, size: placed.size * 1.2 }))];
    const { overlaps, marginMm } = await measureCard({ ...deck, cards }, 0);
    expect(overlaps).toBeGreaterThan(0);
    expect(marginMm).toBeLessThan(3);
  });

  it('shows every symbol large on one card and small on another', () => {
    deck.symbols.forEach(({ name }, symbol) => {
      const sizes = deck.cards.flat().flatMap((at) => (at.symbol === symbol ? at.size : []));
      expect(Math.max(...sizes) / Math.min(...sizes), name).toBeGreaterThan(1.6);
    });
  });

  it('has clearly different sizes and angles on every card', () => {
    for (const card of deck.cards) {
      const sizes = card.map(({ size }) => size);
      expect(Math.max(...sizes) / Math.min(...sizes)).toBeGreaterThan(1.5);
      const angles = card.map(({ angle }) => angle).sort((a, b) => a - b);
      const gaps = angles.map((angle, at) => (angles[at + 1] ?? angles[0]! + 360) - angle);
      expect(Math.max(...gaps)).toBeLessThan(180);
    }
  });
});

describe('the default deck’s PDF', async () => {
  const { bytes, pageCount } = await renderPdf(deck, { fonts: loadFont });

  it('is 11 pages and under 1 MB, with each picture stored once, as vectors', () => {
    expect([pageCount, countIn(bytes, '/Type /Page\n')]).toEqual([11, 11]);
    expect(bytes.length).toBeLessThan(1e6);
    expect([countIn(bytes, '/Subtype /Form'), countIn(bytes, '/Subtype /Image')]).toEqual([57, 0]);
  });

  it('has six cards on A4, 85 mm by a ruler, with no ink within 3 mm of the cut', async () => {
    const { eachMark, extent, widthMm, heightMm } = await viewPage(bytes, 0);
    expect([Math.round(widthMm), Math.round(heightMm)]).toEqual([210, 297]);
    for (const place of [0, 1, 2, 3, 4, 5]) {
      const isOnCard = (x: number, y: number) =>
        Number(x > 105) + 2 * (Number(y > 105) + Number(y > 192)) === place;
      const { left, top, right, bottom } = extent(isOnCard);
      expect(Math.abs(right - left - 85)).toBeLessThan(0.3);
      expect(Math.abs(bottom - top - 85)).toBeLessThan(0.3);
      const insets: number[] = [];
      eachMark((x, y) => {
        if (!isOnCard(x, y)) return;
        insets.push(42.5 - Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2));
      });
      expect(insets.filter((inset) => inset > 0.4 && inset < 2.9)).toEqual([]);
      expect(insets.filter((inset) => inset > 3).length).toBeGreaterThan(20_000);
    }
  });

  it('ends with the rules, every symbol’s name and a ruler of 100 mm', async () => {
    const { text, extent } = await viewPage(bytes, 10);
    for (const part of ['How to play', ...classic.map(({ name }) => name)])
      expect(text).toContain(part);
    const { left, right } = extent((_, y) => y > 268 && y < 272);
    expect(Math.abs(right - left - 100)).toBeLessThan(0.3);
  });
});

import type { Side, Sides } from '@sprout-arcade/dobble-core/symbols';
import { createRandom } from '@sprout-arcade/random';
import { sweep } from '@sprout-arcade/testing';
import { expect, it } from 'vitest';
import { cardWidth, createWidthCheck, PHONE } from './legibility.js';
import { blocksOf } from './text-blocks.js';
import { createSizeCheck, layoutWords } from './word-card.js';

const WORDS = [
  ...'7|chat|7×8|la forêt|l’anniversaire|pomme de terre|grand-mère|熊猫|бабушка'.split('|'),
  'Qu’est-ce que tu fais ce soir ?',
  'Geschwindigkeitsbegrenzungsschild',
];

it('any words and pictures lie apart, on the card, near upright, and as large as was promised', () => {
  for (let seed = 0; seed < sweep(60, 1000); seed++) {
    const random = createRandom(seed);
    const list = random.shuffle(WORDS).slice(0, random.int(1, WORDS.length));
    const words = random.shuffle([...list, null, null]).slice(0, random.int(2, 12));
    const promised = createSizeCheck(list)(words.length);
    const places = layoutWords(words, seed);
    for (const [at, { x, y, width, height, angle, type }] of places.entries()) {
      expect(Math.hypot(Math.abs(x) + width / 2, Math.abs(y) + height / 2)).toBeLessThan(0.5);
      const overlaps = places.slice(at + 1).map((other) => {
        const across = (width + other.width) / 2 - Math.abs(x - other.x);
        return Math.min(across, (height + other.height) / 2 - Math.abs(y - other.y));
      });
      expect(Math.max(...overlaps)).toBeLessThan(1e-9);
      expect(type?.lines.join('').replaceAll(' ', '')).toBe(words[at]?.replaceAll(' ', ''));
      if (!type) continue;
      expect(Math.abs(angle)).toBeLessThanOrEqual(9);
      expect(type.size).toBeGreaterThan(promised - 1e-5);
    }
  }
});

it('a phrase is broken between its words, and a word is kept whole', () => {
  expect(blocksOf('pomme de terre').map(({ lines }) => lines)).toContainEqual([
    'pomme de',
    'terre',
  ]);
  expect(blocksOf('anniversaire').map(({ lines }) => lines)).toEqual([['anniversaire']]);
});

it('a phone is offered fewer long words a card than short ones, and any number of pictures', () => {
  const pixels = cardWidth(PHONE, { people: 1, hasChoice: false });
  const listOf = (side: Side) =>
    Array.from('abcdefghijkl', (end): Sides => [{ ...side, text: side.text + end }]);
  const largest = (side: Side) =>
    [3, 4, 5, 6, 8, 12].findLast((size) => createWidthCheck(listOf(side))(size) <= pixels);
  expect(largest({ text: '7×8' })).toBe(12);
  expect(largest({ text: 'l’anniversaire' })).toBeGreaterThanOrEqual(8);
  expect(largest({ text: 'Geschwindigkeitsgrenze' })).toBeLessThan(8);
  expect(largest({ text: 'Geschwindigkeitsgrenze', picture: 'sign' })).toBe(12);
});

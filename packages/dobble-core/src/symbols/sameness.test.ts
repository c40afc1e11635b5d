import { expect, it } from 'vitest';
import { areAlike, findAlike, sideOf, type Sides } from './index.js';

const pair = (first: string, second: string): Sides => [{ text: first }, { text: second }];

it.each([
  ['Fox', 'fox', true],
  ['forêt', 'fore\u0302t', true],
  ['l’eau', "L'eau", true],
  ['cœur', 'coeur', true],
  ['le  chat\u200b', 'le chat', true],
  ['3 × 4', '3x4', true],
  ['１２', '12', true],
  ['ou', 'où', false],
  ['año', 'ano', false],
  ['2³', '23', false],
  ['1 1/2', '11/2', false],
  ['-3', '3', false],
  ['3×4', '4×3', false],
])('"%s" and "%s" are alike: %s', (first, second, expected) => {
  expect(areAlike({ text: first }, { text: second })).toBe(expected);
});

it('a picture is like its names and itself, and two with no name are not alike', () => {
  const fox = { text: 'fox', picture: 'fox-face', aliases: ['renard'] };
  const others = [{ text: 'Fox' }, { text: 'Renard' }, { text: 'zorro', picture: 'fox-face' }];
  expect(others.map((other) => areAlike(fox, other))).toEqual([true, true, true]);
  expect(areAlike(fox, { text: 'fox-face' })).toBe(false);
  expect(areAlike({ text: '', picture: 'a' }, { text: '', picture: 'b' })).toBe(false);
});

it('pairs with a side alike are named once, whichever sides those are', () => {
  const symbols = [
    pair('3×4', '12'),
    pair('pain', 'bread'),
    pair('2×6', '12'),
    pair('douleur', 'Pain'),
    pair('table', 'table'),
    pair('3', '7'),
    pair('7', '3'),
  ];
  expect(findAlike(symbols)).toEqual([
    { text: '12', symbols: [0, 2] },
    { text: 'pain', symbols: [1, 3] },
    { text: '3', symbols: [5, 6] },
  ]);
});

it('a symbol with one side shows it on both cards', () => {
  expect(sideOf([{ text: 'sun' }], 1).text).toBe('sun');
  expect(sideOf(pair('chien', 'dog'), 1).text).toBe('dog');
});

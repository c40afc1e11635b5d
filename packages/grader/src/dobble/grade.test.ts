import { expect, test } from 'vitest';
import { dobbleSolution, type DobbleFault } from '../testing/dobble-solution.js';
import { failureOf, lostMarks, printing } from '../testing/submissions.js';
import { gradeDobble } from './grade.js';

const asLines = (cards: string[][]) => cards.map((card) => card.join(',')).join('\n');

/** The deck of 42 takes most of the time, so only some tests make it. */
function grade(deck: (size: number) => string, { withLargest = false } = {}) {
  return gradeDobble(printing((size) => (size === '42' && !withLargest ? '' : deck(Number(size)))));
}
const faulty = (fault: DobbleFault) => (size: number) => asLines(dobbleSolution(size, fault));
const bySize = (lost: Record<number, number>) =>
  Object.fromEntries(
    Object.entries(lost).map(([size, marks]) => [`${size} symbols a card`, marks]),
  );
const atEverySize = (marks: number) =>
  Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9].map((size) => [size, marks]));

test('a right generator with cyclic planes, and 31 cards at 7 symbols, gets full marks', async () => {
  const sheet = await grade((size) => asLines(dobbleSolution(size)), { withLargest: true });
  expect(sheet).toMatchObject({ score: 27, outOf: 27, warnings: [] });
});

test.each<[string, (cards: string[][]) => string]>([
  ['JSON', (cards) => JSON.stringify(cards, null, 2)],
  ['spaces', (cards) => cards.map((card) => card.join(' ')).join('\r\n')],
  [
    'numbered cards',
    (cards) => cards.map((card, at) => `Card ${at + 1}: ${card.join(', ')}`).join('\n'),
  ],
  [
    'the article’s own form',
    (cards) =>
      [
        `Deck of ${cards.length} cards `,
        '-'.repeat(80),
        ...cards.map((card) => card.join('\t')),
      ].join('\n'),
  ],
])('a right deck may be printed as %s', async (_, write) => {
  const { lines } = await grade((size) => write(dobbleSolution(size)));
  expect(lostMarks(lines)).toEqual(bySize({ 42: 3 }));
});

test.each<[DobbleFault, Record<number, number>]>([
  ['counts modulo a prime power', { 5: 1, 9: 1 }],
  ['leaves out the last card', atEverySize(1)],
  ['prints a card twice', { ...atEverySize(1), 2: 2 }],
  ['leaves out the symbol of each direction', { 3: 2, 4: 2, 6: 2, 7: 2, 8: 2 }],
  ['repeats a symbol to fill a card', { 7: 1 }],
  ['takes the size for the order', { ...atEverySize(2), 6: 1, 7: 1, 9: 3 }],
  ['ignores its argument', { 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 1, 9: 2 }],
  ['puts one symbol on every card', { 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 8: 1, 9: 1 }],
  ['has no case for two symbols', { 2: 3 }],
  ['has only 57 pictures', { 9: 3 }],
])('a generator that %s loses those marks', async (fault, lost) => {
  expect(lostMarks((await grade(faulty(fault))).lines)).toEqual(bySize({ ...lost, 42: 3 }));
});

test('a generator whose names clash only in a large deck loses only that one', async () => {
  const { lines } = await grade(faulty('names its symbols by gluing digits'), {
    withLargest: true,
  });
  expect(lostMarks(lines)).toEqual(bySize({ 42: 1 }));
});

test('a failure names the two cards, and the command that makes them', async () => {
  const { lines } = await grade(faulty('counts modulo a prime power'));
  expect(failureOf(lines, '5 symbols a card')).toEqual({
    input: '5',
    expected: 'any two cards share exactly one symbol',
    actual:
      'two cards share "p0_0, p2_0"\ncard 1 is "p0_0, p1_0, p2_0, p3_0, d0"\ncard 9 is "p0_0, p1_2, p2_0, p3_2, d2"',
    repeat: './solution 5',
  });
});

test.each(['TODO\n', 'cat,dog\n'])('the output %j is no deck, and earns nothing', async (text) => {
  expect((await grade(() => text)).score).toBe(0);
});

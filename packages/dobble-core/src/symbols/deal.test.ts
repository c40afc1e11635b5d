import { createRandom } from '@sprout-arcade/random';
import { expect, it } from 'vitest';
import { checkDeck, deckOffers } from '../index.js';
import {
  cardsFor,
  chooseSymbols,
  dealSymbols,
  fullestOffer,
  mostAtOnce,
  poolOf,
  unmatchedSymbols,
  type Sides,
} from './index.js';

const range = (length: number) => Array.from({ length }, (_, n) => n);
const pair = (a: string | number, b: number): Sides => [{ text: `${a}` }, { text: `${b}` }];

it('the three of ten words that wait are in the next deal', () => {
  const pool = { count: 10 };
  const first = dealSymbols(pool, cardsFor(pool, 3), { seed: 1 });
  const second = dealSymbols(pool, cardsFor(pool, 3), { seed: 2, queue: first.queue });
  expect(first.waiting).toEqual([7, 8, 9]);
  expect(second.cards.flat()).toEqual(expect.arrayContaining([7, 8, 9]));
  expect(second.waiting).toEqual([4, 5, 6]);
});

it.each([
  [10, 4, 10],
  [14, 4, 13],
  [50, 8, 50],
  // Cards of 7 would hold all of these, with a third or more never a match.
  [40, 6, 31],
  [62, 8, 57],
  [100, 8, 57],
])('%i symbols are dealt at %i a card, which uses %i', (count, symbolsPerCard, symbolCount) => {
  const offers = deckOffers(count, 8).filter(({ cardCount }) => cardCount >= 5);
  expect(fullestOffer(offers, count)).toMatchObject({ symbolsPerCard, symbolCount });
});

it('a symbol on one card only is never a match', () => {
  expect(
    unmatchedSymbols([
      [0, 1, 3],
      [0, 2, 4],
      [1, 2, 5],
    ]),
  ).toEqual([3, 4, 5]);
});

it('six deals practise all the times tables to twelve, with no answer twice in one', () => {
  const sums = range(144).map((n) => [1 + (n % 12), 1 + Math.floor(n / 12)] as const);
  const symbols = sums.map(([a, b]) => pair(`${a}×${b}`, a * b));
  const pool = poolOf(symbols);
  const seen = new Set<number>();
  let queue: readonly number[] = [];
  for (const seed of range(6)) {
    const deal = dealSymbols(pool, cardsFor(pool, 8), { seed, queue });
    const answers = deal.cards.map((card) => card.map((symbol) => symbols[symbol]![1]!.text));
    expect([answers.length, checkDeck(answers).valid]).toEqual([57, true]);
    for (const symbol of deal.cards.flat()) seen.add(symbol);
    queue = deal.queue;
  }
  expect(seen.size).toBe(144);
});

it('however symbols are alike, each deal is full, keeps them apart, and takes the longest waiter', () => {
  for (const seed of range(60)) {
    const random = createRandom(seed);
    const sides = range(20).map(() => pair(random.int(0, 25), random.int(0, 25)));
    const pool = poolOf(sides);
    const count = mostAtOnce(pool);
    const seen = new Set<number>();
    let queue: readonly number[] = range(20);
    for (let deal = 0; deal < 20; deal++) {
      const { chosen, queue: next } = chooseSymbols(pool, count, queue);
      const texts = chosen.flatMap((at) => [...new Set(sides[at]!.map(({ text }) => text))]);
      expect([chosen.length, chosen[0], new Set(texts).size]).toEqual([
        count,
        queue[0],
        texts.length,
      ]);
      for (const symbol of chosen) seen.add(symbol);
      queue = next;
    }
    expect(seen.size).toBe(20);
  }
});

it('a queue from another pool is mended, and too many symbols are refused', () => {
  expect(chooseSymbols({ count: 3 }, 2, [9, 2, 2, -1]).chosen).toEqual([2, 0]);
  expect(() => chooseSymbols({ count: 3, alike: [[0, 1]] }, 3)).toThrow('at most 2, not 3');
});

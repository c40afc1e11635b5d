import {
  dealTable,
  numberedCards,
  viewTable,
  type TableView,
  type Way,
} from '@sprout-arcade/dobble-core';
import { expect, it } from 'vitest';
import { findIntent } from '../../keys.js';
import { pickKeys, tableKeys } from './table-keys.js';

const viewOf = (way: Way, players: number, perCard = 4) =>
  viewTable(dealTable({ way, players, seed: 1, cards: numberedCards(perCard) }));
const press = (key: string, view: TableView, local: number[], aims = {}) =>
  findIntent(tableKeys({ view, local, aims }), key);

it('gives each of two people a key of their own for every symbol of the fullest card', () => {
  const view = viewOf('posy', 2, 18);
  const keys = tableKeys({ view, local: [0, 1], aims: {} }).flatMap((binding) => binding.keys);
  expect(new Set(keys).size).toBe(keys.length);
  for (const seat of [0, 1]) {
    expect(pickKeys([0, 1], seat).map((key) => press(key, view, [0, 1]))).toMatchObject(
      view.centre!.symbols.map((symbol) => ({ claim: { seat, symbol } })),
    );
  }
});

it('turns through the rivals in both directions, and claims on the one turned to', () => {
  const view = viewOf('weeds', 4);
  const aims: Record<number, number> = {};
  const turn = (key: string) =>
    (aims[2] = (press(key, view, [2], aims) as { index: number }).index);
  expect(['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft'].map(turn)).toEqual([0, 1, 0, 3]);
  expect(press('1', view, [2], aims)).toMatchObject({
    claim: { seat: 2, target: view.seats[3]!.card!.id },
  });
});

it('takes no key from a watcher, or for a symbol that is not there', () => {
  expect(press('1', viewOf('harvest', 2), [])).toBeUndefined();
  expect(press('5', viewOf('harvest', 2), [0])).toBeUndefined();
});

import { dealTable, numberedCards, viewTable, type Way } from '@sprout-arcade/dobble-core';
import { expect, it } from 'vitest';
import { stationOf, type Aims } from './station.js';
import { pickKeys, pressAtTable, tableKeys } from './table-keys.js';

const viewOf = (way: Way, players: number, perCard = 4) =>
  viewTable(dealTable({ way, players, seed: 1, cards: numberedCards(perCard) }));

it('gives each of two people a key of their own for every symbol of the fullest card', () => {
  const view = viewOf('posy', 2, 18);
  const keys = tableKeys(view, [0, 1]).flatMap((binding) => binding.keys);
  expect(new Set(keys).size).toBe(keys.length);
  for (const seat of [0, 1]) {
    expect(pickKeys([0, 1], seat).map((key) => pressAtTable(view, [0, 1], {}, key))).toMatchObject(
      view.centre!.symbols.map((symbol) => ({ claim: { seat, symbol } })),
    );
  }
});

it('turns through the rivals in both directions, and claims on the one turned to', () => {
  const view = viewOf('weeds', 4);
  let aims: Aims = {};
  const turn = (key: string) => {
    ({ aims } = pressAtTable(view, [2], aims, key) as { aims: Aims });
    return stationOf(view, 2, aims)!.target.index;
  };
  expect(['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft'].map(turn)).toEqual([0, 1, 0, 3]);
  expect(pressAtTable(view, [2], aims, '1')).toMatchObject({
    claim: { seat: 2, target: view.seats[3]!.card!.id },
  });
});

it('takes no key from a watcher, or for a symbol that is not there', () => {
  expect(pressAtTable(viewOf('harvest', 2), [], {}, '1')).toBeNull();
  expect(pressAtTable(viewOf('harvest', 2), [0], {}, '5')).toBeNull();
});

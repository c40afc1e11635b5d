import { expect, test } from 'vitest';
import { playOn } from '../testing/games.js';
import { encounterOf } from './encounters.js';

const shrine = ['#####', '#@^.#', '#####'];
const trader = ['########', '#@T.#..#', '########'];

function candlesAfter(keys: string) {
  const encounter = encounterOf(playOn(shrine, keys).state);
  return (
    encounter?.kind === 'shrine' && encounter.candles.map((isLit) => (isLit ? 'i' : '_')).join('')
  );
}

test('an encounter opens only when asked for, holds the player still, and returns to the map', () => {
  expect(playOn(shrine, 'dd').drawing[1]).toBe('#.^@#');
  expect(playOn(shrine, 'dedx').drawing[1]).toBe('#.@.#');
  expect(playOn(shrine, ['d', 'e', 'Escape', 'd']).game.keys).toBe('DEED');
});

test('a touch flips a candle and its neighbours, and leaving keeps them so', () => {
  expect(['de', 'de1', 'de13', 'de1ee'].map(candlesAfter)).toEqual([
    '__i__',
    'iii__',
    'i__i_',
    'iii__',
  ]);
});

test('lighting every candle earns one blessing, and spends the shrine', () => {
  expect(encounterOf(playOn(shrine, 'de15').state)?.kind).toBe('blessing');
  const { state, drawing } = playOn(shrine, 'de1551e2d');
  expect(state.party).toMatchObject({ maxHealth: 32, health: 32, strength: 3 });
  expect(drawing[1]).toBe('#._@#');
});

test('the last touch may solve a shrine, and otherwise puts it out', () => {
  expect(playOn(shrine, 'de2215').types.at(-1)).toBe('solved');
  expect(playOn(shrine, 'de2222d')).toMatchObject({ drawing: ['#####', '#._@#', '#####'] });
});

test('the trader sells each ware once, and only to those who can pay', () => {
  const { state, events } = playOn(trader, 'de2231', { coins: 40 });
  expect(state.party).toMatchObject({ coins: 1, strength: 4, armour: 0, tonics: 2 });
  expect(events.flatMap((event) => (event.type === 'refused' ? event.reason : []))).toEqual([
    'sold-out',
    'too-dear',
  ]);
});

test('the trader’s map shows the whole floor', () => {
  const { known, grid } = playOn(trader, 'de4', { coins: 6 }).state;
  expect(known).toEqual(grid);
  expect(playOn(trader, 'de').state.known).not.toEqual(grid);
});

import { expect, test } from 'vitest';
import { playOn } from '../testing/games.js';

const hall = (row: string) => ['#'.repeat(row.length), row, '#'.repeat(row.length)];

test('walking into a creature strikes it, and it strikes back until it falls', () => {
  const { drawing, state, types } = playOn(hall('#@r#'), 'dd');
  expect(drawing).toEqual(hall('#@.#'));
  expect(types).toEqual(['hit', 'spotted', 'hurt', 'defeated']);
  expect(state.party).toMatchObject({ health: 22, coins: 2, defeated: 1 });
});

test('a blow in lamplight does one more damage', () => {
  expect(playOn(hall('#o@s#'), 'd').events[0]).toMatchObject({ damage: 3, isLit: false });
  expect(playOn(hall('#¤@s#'), 'd').events[0]).toMatchObject({ damage: 4, isLit: true });
});

test('armour softens a blow, but never to nothing', () => {
  expect(playOn(hall('#@s#'), ' ', { armour: 1 }).state.party.health).toBe(21);
  expect(playOn(hall('#@s#'), ' ', { armour: 9 }).state.party.health).toBe(23);
});

test('at no health the game ends, once, and only undo is heeded', () => {
  const floor = hall('#r@r#');
  const { state, types, game } = playOn(floor, ' ddhvx', { health: 1 });
  expect(state).toMatchObject({ ending: 'died', party: { health: 0 } });
  expect([types.filter((type) => type === 'died').length, game.keys]).toEqual([1, '.']);
  expect(playOn(floor, ' u', { health: 1 }).state.ending).toBeNull();
});

test('berries heal the hurt, and wait for the unhurt', () => {
  expect(playOn(hall('#@%.#'), 'dd', { health: 10 })).toMatchObject({
    drawing: hall('#..@#'),
    state: { party: { health: 15 } },
  });
  expect(playOn(hall('#@%.#'), 'dd').drawing).toEqual(hall('#.%@#'));
});

test('coins and tonics are carried, and a tonic is never wasted', () => {
  expect(playOn(hall('#@$!#'), 'ddh').state.party).toMatchObject({ coins: 4, tonics: 2 });
  expect(playOn(hall('#@#'), 'h', { health: 20 }).state.party).toMatchObject({
    health: 24,
    tonics: 0,
  });
  expect(playOn(hall('#@#'), 'hh', { health: 1 }).events.at(-1)).toEqual({
    type: 'refused',
    reason: 'no-tonic',
  });
});

test('the seed cannot be taken while the Warden stands', () => {
  expect(playOn(hall('#@*W#'), 'd')).toMatchObject({
    state: { ending: null },
    types: expect.arrayContaining(['guarded']) as unknown,
  });
  expect(playOn(hall('#@*W#'), 'dd', { strength: 999 }).state.ending).toBe('won');
});

test('stairs are walked over unless they are used, and take both players down', () => {
  expect(playOn(hall('#@>.#'), 'dd').state.depth).toBe(1);
  const wide = Array.from({ length: 20 }, (_, row) => (row === 1 ? '#@>&' : '').padEnd(40, '#'));
  const { state } = playOn(wide, 'jo', { health: 1 });
  expect(state).toMatchObject({ depth: 2, heroes: [{}, {}], party: { health: 7 } });
});

test('the keys follow the view as it turns', () => {
  const floor = ['#####', '#...#', '#.@.#', '#...#', '#####'];
  const after = (keys: string) => playOn(floor, keys).drawing;
  expect(['rw', 'rd', 'rrw', 'zw', 'rrrrw'].map(after)).toEqual(
    ['d', 's', 's', 'a', 'w'].map(after),
  );
});

test('a second player joins beside the first, has keys of their own, and can change places', () => {
  const floor = hall('#@...#');
  expect(playOn(floor, 'll').drawing).toEqual(floor);
  expect(playOn(floor, 'plld').drawing).toEqual(hall('#.@.&#'));
  expect(playOn(floor, 'pd').drawing).toEqual(hall('#&@..#'));
  expect(playOn(floor, 'plp').drawing).toEqual(floor);
});

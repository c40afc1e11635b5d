import { createGame, sceneOf } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { creaturesOn, FLANKS } from './index.js';

const DRAWING = ['..1..', '2.@.3........6', '.....', '..45.'];

test.each([
  ['north', [[2], [3], [4, 5]]],
  ['east', [[1], [4, 5], [2]]],
] as const)('looking %s, near creatures out of view are told by their side', (heading, ids) => {
  const { state } = createGame(1n);
  const creatures = DRAWING.flatMap((row, line) =>
    Array.from(row, (id, x) => ({ ...state.creatures[0]!, id: Number(id), x, y: 9 - line })),
  ).filter(({ id }) => id > 0);
  const scene = { ...sceneOf(state), heading, creatures, focus: { x: 2, y: 8 } };
  expect(FLANKS.map((flank) => creaturesOn(flank, scene).map(({ id }) => id))).toEqual(ids);
});

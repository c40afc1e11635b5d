import { createGame, sceneOf, type Scene } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { cameraTarget, easeMotion, lunge, motionAtRest, turnRemaining } from './motion.js';

const SCENE = sceneOf(createGame(1n).state);
const { x, y } = SCENE.focus;

function shifted(cells: number): Scene {
  const hero = { ...SCENE.heroes[0]!, x: x + cells };
  return { ...SCENE, heroes: [hero], focus: hero };
}

test('a step slides without overshooting, and rests within a quarter of a second', () => {
  const next = shifted(1);
  let motion = motionAtRest(SCENE);
  const places = Array.from(
    { length: 15 },
    () => (motion = easeMotion(motion, next, 16)).focus.x - x,
  );
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(places[0]).toSatisfy((share: number) => share > 0 && share < 0.5);
  expect(motion).toEqual(motionAtRest(next));
});

test('the camera rests between two players, but never far from the one who acted', () => {
  const apart = (cells: number) =>
    cameraTarget(motionAtRest({ ...SCENE, heroes: [...SCENE.heroes, ...shifted(cells).heroes] }))
      .x - x;
  expect([6, -30].map(apart)).toEqual([3, -4]);
});

test('a long way is jumped', () => {
  expect(easeMotion(motionAtRest(SCENE), shifted(20), 1)).toEqual(motionAtRest(shifted(20)));
});

test('a turn from north to west swings one quarter, not three', () => {
  expect(turnRemaining(motionAtRest(SCENE), { ...SCENE, heading: 'west' })).toBe(1);
});

test('a lunge throws the player towards the blow, and leaves the camera', () => {
  const motion = lunge(motionAtRest(SCENE), SCENE, { x, y: y + 1 });
  expect(motion.places.get('hero 0')).toEqual({ x, y: y + 0.45 });
  expect(motion).toMatchObject({ focus: SCENE.focus, isAtRest: false });
});

import { expect, test } from 'vitest';
import { floatingNumberOf } from './floating-number.js';

const HERO = { x: 1, y: 1 };
const RAT = { creature: 'rat', at: { x: 2, y: 1 }, damage: 3 } as const;

test('damage floats over whoever took it, and a step shows none', () => {
  expect(floatingNumberOf({ type: 'hit', isLit: false, ...RAT }, HERO)).toEqual({
    at: RAT.at,
    text: '−3',
    kind: 'blow',
  });
  expect(floatingNumberOf({ type: 'hurt', ...RAT }, HERO)).toEqual({
    at: HERO,
    text: '−3',
    kind: 'harm',
  });
  expect(floatingNumberOf({ type: 'moved', direction: 'east' }, HERO)).toBeNull();
});

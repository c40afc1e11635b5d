import { expect, test } from 'vitest';
import { remarkOf } from './index.js';

const HERO = { x: 1, y: 1 };
const RAT = { creature: 'rat', at: { x: 2, y: 1 }, damage: 3 } as const;

test('damage floats over whoever took it, and a step leaves no remark', () => {
  expect(remarkOf({ type: 'hit', isLit: false, ...RAT }, HERO)).toEqual({
    at: RAT.at,
    text: '−3',
    sort: 'blow',
  });
  expect(remarkOf({ type: 'hurt', ...RAT }, HERO)).toEqual({ at: HERO, text: '−3', sort: 'harm' });
  expect(remarkOf({ type: 'moved', direction: 'east' }, HERO)).toBeNull();
});

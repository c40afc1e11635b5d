import type { PupilReport } from '@sprout-arcade/lessons';
import { expect, it } from 'vitest';
import { inOrder, needingHelp } from './rows.js';

const PUPILS = (
  [
    ['Zoe', 8, 4],
    ['émile', 9, 3],
    ['Ada', 0, 1],
    ['Ben', 1, 2],
    ['Cai', 0, 0],
  ] as const
).map(([name, right, missed]) => ({ name, right, missed }) as PupilReport);

const names = (pupils: PupilReport[]) => pupils.map(({ name }) => name).join(' ');

it('a pupil needs help who missed two words and a third of those tried', () => {
  expect(names(needingHelp(PUPILS))).toBe('Ben Zoe');
});

it('orders pupils as a register does, or by the words that they missed', () => {
  expect(names(inOrder(PUPILS, 'name', 'fr'))).toBe('Ada Ben Cai émile Zoe');
  expect(names(inOrder(PUPILS, 'missed', 'fr'))).toBe('Zoe émile Ben Ada Cai');
});

import { expect, it } from 'vitest';
import { monthOf, stepMonths } from './calendar.js';

it('has a calendar that runs from the first day to today', () => {
  expect(monthOf(72)).toMatchObject({ indent: 1, days: { 0: 59, length: 31 } });
  expect([-12, -1, 1, 12].map((months) => stepMonths(72, months, 100))).toEqual([0, 31, 90, 100]);
});

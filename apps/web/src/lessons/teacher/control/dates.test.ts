import { expect, it } from 'vitest';
import { dayOf, endOfDay } from './dates.js';

it('a lesson closes in the last second of its day, in the teacher’s time zone', () => {
  const end = endOfDay('2027-02-28')!;
  expect([dayOf(end), dayOf(end + 1000)]).toEqual(['2027-02-28', '2027-03-01']);
  expect([endOfDay(''), endOfDay('2027-13-01')]).toEqual([null, null]);
});

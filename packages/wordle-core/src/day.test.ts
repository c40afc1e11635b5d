import { afterEach, expect, it, vi } from 'vitest';
import { dateOfDay, dayNumber } from './day.js';

afterEach(() => vi.unstubAllEnvs());

it('counts day 72 in New York just after the clocks change', () => {
  vi.stubEnv('TZ', 'America/New_York');
  const moment = new Date('2022-03-14T00:30:00-04:00');
  expect(moment.getHours()).toBe(0);
  expect(dayNumber(moment)).toBe(72);
  expect(dayNumber(new Date('2022-03-13T23:59:00-04:00'))).toBe(71);
});

it.each(['America/Santiago', 'Pacific/Kiritimati', 'Australia/Lord_Howe'])(
  'gives every day of five years its own date in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const days = Array.from({ length: 1826 }, (_, day) => day);
    expect(days.map(dateOfDay).map(dayNumber)).toEqual(days);
  },
);

import { DEFAULT_LIMITS, resolveLimits, UNLIMITED } from '@sprout-arcade/server/limits';
import { Command } from 'commander';
import { expect, it, onTestFinished, vi } from 'vitest';
import { chosenLimits, withLimitFlags } from './limit-flags.js';

const limitsFor = (...args: string[]) =>
  resolveLimits(chosenLimits(withLimitFlags(new Command()).parse(args, { from: 'user' })));

it('each limit has a flag that changes it alone', () => {
  const changed = withLimitFlags(new Command()).options.flatMap(({ long }) =>
    Object.entries(limitsFor(long!, '7')).flatMap(([name, value]) => (value === 7 ? [name] : [])),
  );
  expect(changed.sort()).toEqual(Object.keys(DEFAULT_LIMITS).sort());
});

it('no rate limit lifts an address’s other limits, but for guessing and those that were chosen', () => {
  vi.stubEnv('ARCADE_ROOM_LIMIT', '5');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(limitsFor('--rate-limit', '0')).toEqual({
    ...DEFAULT_LIMITS,
    requestsAMinute: UNLIMITED,
    socketsAnAddress: UNLIMITED,
    roomsAnHour: 5,
    lessonsAnHour: UNLIMITED,
  });
});

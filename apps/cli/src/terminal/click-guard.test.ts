import { expect, it } from 'vitest';
import { createClickGuard } from './click-guard.js';

it.each([
  ['is ignored on a new screen', 'trader', 3, 200, true],
  ['counts on the same screen', 'menu', 3, 200, false],
  ['counts in another cell', 'trader', 4, 200, false],
  ['counts once there was time to read', 'trader', 3, 500, false],
])('a second click %s', (_, screen, x, later, isIgnored) => {
  let time = 1000;
  const isStray = createClickGuard(() => time);
  expect(isStray({ x: 3, y: 5, clicked: true }, 'menu')).toBe(false);
  time += later;
  expect(isStray({ x, y: 5, clicked: true }, screen)).toBe(isIgnored);
});

import { expect, it } from 'vitest';
import { runArcade, scratchFolder } from '../testing/run.js';

it('moves a player’s data to another folder, and keeps what it replaces', () => {
  const [from, to] = [{ home: scratchFolder() }, { home: scratchFolder() }];
  const world = runArcade(['byow', 'run', 'N1SD:Q'], from).stdout;
  runArcade(['byow', 'run', 'N2S:Q'], to);
  const { status, stderr } = runArcade(['import', '-'], {
    ...to,
    input: runArcade(['export'], from).stdout,
  });
  expect([status, stderr]).toEqual([0, expect.stringContaining('One earlier item was replaced')]);
  expect(runArcade(['byow', 'run', 'L'], to).stdout).toBe(world);
  expect(runArcade(['export'], to).stdout).toMatch(/"replaced\/\d+\/byow-save\.txt"/);
});

it.each([
  ['milk, eggs', 'is not a Sprout Arcade backup'],
  ['{"version":2,"data":0}', 'is from a newer Sprout Arcade'],
])('refuses %s', (input, reason) => {
  const { status, stderr } = runArcade(['import', '-'], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});

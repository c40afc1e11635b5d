import { readFileSync } from 'node:fs';
import {
  actionsOf,
  createRun,
  parseRun,
  perform,
  stringifyRun,
  type Run,
} from '@sprout-arcade/byow-core/expedition';
import { expect, it } from 'vitest';
import { importInto } from '../../../testing/backup.js';
import { openModes } from '../../../testing/expedition.js';
import { createTestHost } from '../../../testing/host.js';

const read = (path: string) =>
  readFileSync(new URL(`../../../../../${path}`, import.meta.url), 'utf8');

const STEP_KEYS = { north: 'w', west: 'a', south: 's', east: 'd' };

/** Plays the last move of the rules' sample, which is a victory. */
function win(isRelaxed: boolean) {
  const sample = (parseRun(read('byow-core/samples/version-1.expedition.txt')) as { value: Run })
    .value;
  const actions = actionsOf(sample);
  const last = actions.pop()!;
  const run = actions.reduce(
    (before, action) => perform(before, action).run,
    createRun({ ...sample.setup, isRelaxed }),
  );
  const host = createTestHost();
  host.storage.write('byow-expedition.txt', stringifyRun(run));
  return openModes(`e${last.type === 'step' ? STEP_KEYS[last.direction] : 'e'}`, host);
}

it('opens the next level after a scored victory, and leaves nothing to continue', () => {
  const game = win(false);
  expect(game.panel()).toMatchObject({
    title: 'You found the last seed!',
    body: ['Level 2 is open.'],
  });
  const next = openModes('xl', game.host).state();
  expect([next.choices.level, next.saved]).toEqual([2, null]);
});

it('opens no level, and gives no score, for a relaxed victory', () => {
  const game = win(true);
  expect([game.panel().title, game.panel().facts![0]!.name]).toEqual([
    'You found the last seed!',
    'Relaxed, no score',
  ]);
  expect(openModes('xl', game.host).state()).toMatchObject({
    choices: { level: 1 },
    bestScore: null,
  });
});

it('still opens the history, field guide and choices of version 1', () => {
  const host = createTestHost();
  importInto(host, read('play/samples/version-1.expeditions.json'));
  const game = openModes('xh', host);
  const { choices, guide, saved, historyPage, bestScore } = game.state();
  expect([choices, guide.level, saved?.setup.seed]).toEqual([
    { hero: 'hunter', level: 2, isRelaxed: false },
    2,
    '8',
  ]);
  expect(guide.creatures).toContain('rat');
  expect(historyPage.runs.map(({ record }) => record.ending?.kind)).toEqual([undefined, 'won']);
  game.keyIn('2');
  expect(game.panel().facts![0]!.name).toBe(`Score ${bestScore!.toLocaleString('en')}`);
  expect(host.problems).toEqual([]);
});

import { createRun, pressKey, writeLink } from '@sprout-arcade/byow-core/expedition';
import { createTranslator } from '@sprout-arcade/locales';
import { expeditionMessages } from '@sprout-arcade/locales/expedition';
import { createModes, joinWords } from '@sprout-arcade/play/byow/expedition';
import { createTestHost, t } from '@sprout-arcade/play/byow/testing';
import { expect, test } from 'vitest';
import { announceExpedition } from './announce.js';

const words = joinWords(createTranslator(expeditionMessages), t);

test('a shared run’s summary is not held up by the log of its replay', () => {
  const modes = createModes(createTestHost());
  modes.open(writeLink(pressKey(createRun({ seed: '7' }), 'X').run));
  modes.press('Escape');
  expect(announceExpedition(modes.expedition.getState(), words)).toMatch(/^A shared run\./);
});

test('no empty list of ways is read out to a hero who is ringed by fire', () => {
  const modes = createModes(createTestHost());
  for (const key of 'xw7s1t') modes.press(key);
  const said = announceExpedition(modes.expedition.getState(), words);
  expect(said).toContain('You catch fire!');
  expect(said).not.toContain('Open:');
});

test('what is underfoot is named once, and not again among the sights', () => {
  const modes = createModes(createTestHost());
  for (const key of 'xw7s1e') modes.press(key);
  const said = announceExpedition(modes.expedition.getState(), words);
  expect(said).toContain('You put down Flame flower.');
  expect(said.match(/You · /g)).toHaveLength(1);
});

import { createTranslator } from '@sprout-arcade/locales';
import { expeditionMessages } from '@sprout-arcade/locales/expedition';
import { createModes, joinWords } from '@sprout-arcade/play/byow/expedition';
import { createTestHost, t } from '@sprout-arcade/play/byow/testing';
import { expect, test } from 'vitest';
import { announceExpedition } from './announce.js';

test('what is underfoot is named once, and not again among the sights', () => {
  const modes = createModes(createTestHost());
  for (const key of 'xw7s1e') modes.press(key);
  const words = joinWords(createTranslator(expeditionMessages), t);
  const said = announceExpedition(modes.expedition.getState(), words);
  expect(said).toContain('You put down Flame flower.');
  expect(said.match(/You · /g)).toHaveLength(1);
});

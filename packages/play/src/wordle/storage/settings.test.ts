import { expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { open } from '../testing/player.js';

it('keeps the hard mode set in one tab when the palette is changed in another', async () => {
  const host = createTestHost();
  const [first, second] = [await open('', { host }), await open('', { host })];
  first.wordle.settings.change({ hard: true });
  second.wordle.settings.change({ colourBlind: true });
  const reloaded = await open('', { host });
  expect(reloaded.wordle.settings.getState()).toEqual({ hard: true, colourBlind: true });
});

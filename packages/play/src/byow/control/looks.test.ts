import { expect, test } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { createLooks, LOOKS } from '../index.js';

test('T goes round the themes in either case, and other keys mean nothing', () => {
  const looks = createLooks(createTestHost());
  const seen = Array.from('tTtT', (key) => looks.press(key) && looks.getState().look);
  expect(seen).toEqual([...LOOKS.slice(1), LOOKS[0]]);
  expect(['w', 'g', 'Tab'].map(looks.press)).toEqual([false, false, false]);
});

test('the theme and minimap are remembered, and the view starts top-down again', () => {
  const host = createTestHost();
  const looks = createLooks(host, { hasViews: true });
  for (const key of 'gtm') looks.press(key);
  expect(looks.getState().view).toBe('isometric');
  expect(createLooks(host).getState()).toMatchObject({
    look: 'grove',
    hasMinimap: false,
    view: 'topDown',
  });
});

test('a change in one tab keeps what another tab changed, and each keeps its own view', () => {
  const host = createTestHost();
  const [first, second] = [createLooks(host, { hasViews: true }), createLooks(host)];
  first.press('g');
  second.change({ hasMusic: false, zoom: 'far' });
  first.press('t');
  const both = { look: 'grove', hasMinimap: true, hasMusic: false, zoom: 'far' };
  expect(first.getState()).toEqual({ ...both, view: 'isometric' });
  expect(JSON.parse(host.storage.read('byow-looks.json')!)).toEqual({ version: 1, data: both });
});

test('changing only the view stores nothing', () => {
  const host = createTestHost();
  createLooks(host).change({ view: 'firstPerson' });
  expect(host.storage.list('')).toEqual([]);
});

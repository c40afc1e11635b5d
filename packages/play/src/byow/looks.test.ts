import { expect, test } from 'vitest';
import { createTestHost } from '../testing/host.js';
import { createLooks, createPortrait, LOOKS } from './index.js';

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

const pixelsOf = (alphaAt: (pixel: number) => number) =>
  Uint8ClampedArray.from({ length: 1024 }, (_, byte) => (byte % 4 === 3 ? alphaAt(byte >> 2) : 77));

test('a photograph is cut round, and kept until it is removed', () => {
  const host = createTestHost();
  createPortrait(host).choose(pixelsOf(() => 255));
  const { pixels } = createPortrait(host).getState()!;
  expect([...pixels.slice(0, 4), ...pixels.slice(544, 548)]).toEqual([0, 0, 0, 0, 77, 77, 77, 255]);
  createPortrait(host).remove();
  expect(createPortrait(host).getState()).toBeNull();
});

test('a picture with clear parts keeps its shape, and one that is all clear is refused', () => {
  const portrait = createPortrait(createTestHost());
  expect(portrait.choose(pixelsOf((pixel) => (pixel === 0 ? 200 : 100)))).toBe(true);
  expect(portrait.choose(pixelsOf(() => 0))).toBe(false);
  expect([...portrait.getState()!.pixels.slice(0, 8)]).toEqual([77, 77, 77, 255, 0, 0, 0, 0]);
});

test('a stored portrait of the wrong size is set aside', () => {
  const host = createTestHost();
  host.storage.write('byow-portrait.json', '{"version":1,"data":[1,2,3]}');
  expect(createPortrait(host).getState()).toBeNull();
  expect(host.storage.read('byow-portrait.damaged-1.json')).toContain('[1,2,3]');
});

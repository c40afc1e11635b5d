import { readFileSync } from 'node:fs';
import { createTestHost, storeBackup } from '@sprout-arcade/play/testing';
import { expect, test } from 'vitest';
import { createPortrait } from './portrait.js';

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

test('a portrait that version 1 stored is kept', () => {
  const host = createTestHost();
  const sample = new URL('../../play/samples/version-1.backup.json', import.meta.url);
  storeBackup(host.storage, readFileSync(sample, 'utf8'));
  const { pixels } = createPortrait(host).getState()!;
  const pixel = (x: number, y: number) => [...pixels.subarray((y * 16 + x) * 4).slice(0, 4)];
  expect([pixel(0, 0), pixel(4, 9)]).toEqual([
    [0, 0, 0, 0],
    [64, 144, 200, 255],
  ]);
  expect(host.problems).toEqual([]);
});

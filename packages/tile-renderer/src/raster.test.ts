import { expect, it } from 'vitest';
import { createFrame, type Frame } from './index.js';
import { rasterise } from './raster.js';
import { frameOf, TILES } from './testing/tiles.js';

/** The first row of pixels of one cell, sampled on its left and right halves. */
function halves(frame: Frame, left: number) {
  const data = new Uint8ClampedArray(16 * 16 * 4);
  rasterise(frame, { left, top: 0, right: left + 1, bottom: 1 }, { width: 16, height: 16, data });
  return [[...data.slice(0, 4)], [...data.slice(60, 64)]];
}

it('lets the ground show through the clear part of an image', () => {
  expect(halves(frameOf('#@'), 1)).toEqual([
    [255, 0, 0, 255],
    [0, 0, 64, 255],
  ]);
});

it('fills a tile that has no image with its background, dimmed by the light', () => {
  const frame = createFrame({ cols: 1, rows: 1 }, () => ({ tile: TILES.wall, light: 0xff8000 }));
  expect(halves(frame, 0)).toEqual([
    [128, 64, 0, 255],
    [128, 64, 0, 255],
  ]);
});

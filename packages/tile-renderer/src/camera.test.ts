import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { visibleCells } from './camera.js';
import { cellAt } from './frame.js';
import { aimCamera, frameToText, pickTile } from './index.js';
import { frameOf, TILES } from './testing/tiles.js';

const room = frameOf('####', '#@.#', '####');

describe('a frame', () => {
  it('prints top row first', () => {
    expect(frameToText(frameOf('#.', '@#'))).toBe('#.\n@#');
  });

  it('does not wrap a position past its side onto another row', () => {
    expect([cellAt(room, { x: 4, y: 0 }), cellAt(room, { x: -1, y: 1 })]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe('a camera', () => {
  it('centres a frame at the largest whole cell size that fits', () => {
    expect(aimCamera(room, { width: 100, height: 62 })).toMatchObject({
      cellSize: 20,
      origin: { x: 10, y: 1 },
    });
  });

  it('keeps its focus in view, and never scrolls past the edge', () => {
    const world = { cols: 80, rows: 30 };
    const side = fc.integer({ min: 24, max: 700 });
    fc.assert(
      fc.property(fc.nat(79), fc.nat(29), side, side, (x, y, width, height) => {
        const camera = aimCamera(world, { width, height }, { focus: { x, y }, minCellSize: 24 });
        const { left, top, right, bottom } = visibleCells(world, camera);
        expect(left <= x && x < right && top <= y && y < bottom).toBe(true);
        expect(Math.max(camera.origin.x, camera.origin.y)).toBeLessThanOrEqual(0);
        expect(camera.origin.x + 80 * 24).toBeGreaterThanOrEqual(width);
        expect(camera.origin.y + 30 * 24).toBeGreaterThanOrEqual(height);
      }),
    );
  });
});

describe('picking', () => {
  const camera = aimCamera(room, { width: 100, height: 62 });

  it('finds a tile from its first pixel to its last', () => {
    expect(pickTile(room, camera, { x: 30, y: 21 })).toEqual({ x: 1, y: 1, tile: TILES.hero });
    expect(pickTile(room, camera, { x: 49.9, y: 40.9 })?.tile).toBe(TILES.hero);
    expect(pickTile(room, camera, { x: 50, y: 40 })?.tile).toBe(TILES.floor);
  });

  it('finds nothing beside the frame, or where it has scrolled out of view', () => {
    expect(pickTile(room, camera, { x: 9, y: 30 })).toBeNull();
    const close = aimCamera(
      room,
      { width: 20, height: 20 },
      { minCellSize: 20, focus: { x: 1, y: 1 } },
    );
    expect(pickTile(room, close, { x: 10, y: 10 })?.tile).toBe(TILES.hero);
    expect(pickTile(room, close, { x: 25, y: 10 })).toBeNull();
  });
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellAt } from './frame.js';
import { createFrame, frameToText, rotateFrame, rotatePoint } from './index.js';
import { frameOf, TILES } from './testing/tiles.js';

const FRAME = frameOf('@.#', '..#');

it('a quarter turn is clockwise, and a negative one the other way', () => {
  expect(frameToText(rotateFrame(FRAME, 1)).split('\n')).toEqual(['.@', '..', '##']);
  expect(frameToText(rotateFrame(FRAME, -1)).split('\n')).toEqual(['##', '..', '@.']);
});

it('a point follows its cell through any turns, and comes back', () => {
  const point = fc.record({ x: fc.nat(2), y: fc.nat(1) });
  fc.assert(
    fc.property(point, fc.integer({ min: -9, max: 9 }), (at, turns) => {
      const turned = rotateFrame(FRAME, turns);
      const moved = rotatePoint(FRAME, at, turns);
      expect(cellAt(turned, moved)).toBe(cellAt(FRAME, at));
      expect(rotatePoint(turned, moved, -turns)).toEqual(at);
    }),
  );
});

it('offsets and shapes turn with the frame', () => {
  const oval = {
    type: 'oval',
    centre: { x: 0.5, y: 0.5 },
    radiusX: 1,
    radiusY: 2,
    colour: 0,
  } as const;
  const cell = { tile: TILES.hero, offset: { x: 0.5, y: -0.25 } };
  const turned = rotateFrame(
    createFrame({ cols: 3, rows: 2 }, () => cell, [oval]),
    1,
  );
  expect(turned.cells[0]!.offset).toEqual({ x: 0.25, y: 0.5 });
  expect(turned.shapes).toEqual([{ ...oval, centre: { x: 1.5, y: 0.5 }, rotation: 0.25 }]);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createFrame,
  createPicture,
  locateCell,
  paintMinimap,
  paintView,
  pickCell,
  VIEWS,
  type Frame,
} from '../index.js';
import { frameOf, pixelAt, ROOM_TILES, roomOf, TILES } from '../testing/tiles.js';

type Shot = Parameters<typeof paintView>[2];
const SIZE = { width: 120, height: 80 };

function paint(frame: Frame, shot: Shot, size = SIZE) {
  const picture = createPicture(size);
  paintView(picture, frame, shot);
  return picture;
}

/** A whole frame from above, at 16 pixels a cell. */
function plan(frame: Frame) {
  const focus = { x: (frame.cols - 1) / 2, y: (frame.rows - 1) / 2 };
  return paint(
    frame,
    { view: 'topDown', focus },
    { width: frame.cols * 16, height: frame.rows * 16 },
  );
}

const ROOM = roomOf('#####', '#.@.#', '#...#', '#...#', '#####');
const HERO = { x: 2, y: 1 };

describe.each(VIEWS)('in the %s view', (view) => {
  const shot = { view, focus: { x: 2, y: 3 } };

  it('a sprite is seen, and is picked, where it is located', () => {
    const picture = paint(ROOM, shot);
    const pixel = locateCell(SIZE, HERO, shot)!;
    expect(pixelAt(picture, pixel)).toEqual([expect.toSatisfy((red) => red > 200), 0, 0, 255]);
    expect(pickCell(picture, ROOM, pixel)).toEqual(HERO);
  });

  it('every pixel picks a cell of the kind that it shows, wherever the focus is', () => {
    const inside = fc.double({ min: 1, max: 3, noNaN: true });
    fc.assert(
      fc.property(fc.record({ x: inside, y: inside }), fc.nat(15), (focus, sixteenths) => {
        const picture = paint(
          ROOM,
          { view, focus, heading: sixteenths / 16 },
          { width: 41, height: 31 },
        );
        const wrong = [...picture.owners].filter((owner, pixel) => {
          const [red, green, blue, alpha] = picture.data.slice(pixel * 4, pixel * 4 + 4);
          const tile = ROOM.cells[owner]?.tile;
          if (!tile) return alpha !== 0;
          if (blue) return tile !== ROOM_TILES.wall;
          return red ? tile !== ROOM_TILES.hero : !green || tile === ROOM_TILES.wall;
        });
        expect(wrong).toEqual([]);
      }),
      { numRuns: 25 },
    );
  });

  it('nothing is left of the picture before', () => {
    const picture = paint(ROOM, shot);
    paintView(picture, roomOf('   ', '   '), shot);
    expect([new Set(picture.data), new Set(picture.owners)]).toEqual([new Set([0]), new Set([-1])]);
  });

  it('nothing is picked outside the picture', () => {
    const picture = paint(ROOM, shot);
    const outside = [
      { x: -60, y: 41 },
      { x: 180, y: 40 },
      { x: 60, y: -1 },
      { x: 60, y: 80 },
    ];
    expect(outside.map((pixel) => pickCell(picture, ROOM, pixel))).toEqual([
      null,
      null,
      null,
      null,
    ]);
  });
});

describe('from above', () => {
  it('the ground shows through the clear part of an image', () => {
    const picture = plan(frameOf('#@'));
    expect(pixelAt(picture, { x: 16, y: 0 })).toEqual([255, 0, 0, 255]);
    expect(pixelAt(picture, { x: 31, y: 0 })).toEqual([0, 0, 64, 255]);
  });

  it('a tile that has no image is its background, dimmed by the light', () => {
    const frame = createFrame({ cols: 1, rows: 1 }, () => ({ tile: TILES.wall, light: 0xff8000 }));
    expect(pixelAt(plan(frame), { x: 3, y: 9 })).toEqual([128, 64, 0, 255]);
  });

  it('a block shows its side only where no block is below it', () => {
    const picture = plan(roomOf('#', '#', '.'));
    expect(pixelAt(picture, { x: 8, y: 12 })).toEqual([255, 0, 255, 255]);
    expect(pixelAt(picture, { x: 8, y: 28 })).toEqual([0, 0, 255, 255]);
  });

  it('light falls off between cells in small steps', () => {
    const picture = plan(roomOf('..,,'));
    const greens = Array.from({ length: 64 }, (_, x) => pixelAt(picture, { x, y: 8 })[1]!);
    const steps = greens.slice(1).map((green, x) => greens[x]! - green);
    expect([greens[0], greens[63]]).toEqual([255, 1]);
    expect(steps.filter((step) => step < 0 || step > 9)).toEqual([]);
  });

  it('no light seeps through a wall', () => {
    expect(pixelAt(plan(roomOf('.#,')), { x: 38, y: 8 })[1]).toBeLessThanOrEqual(1);
  });

  it('a sprite slides by its offset, under a gauge as full as it is told', () => {
    const { hero, floor } = ROOM_TILES;
    const picture = plan(
      createFrame({ cols: 2, rows: 2 }, (x, y) =>
        x === 0 && y === 1
          ? { tile: hero, ground: floor, offset: { x: 1, y: 0 }, gauge: 0.25 }
          : { tile: floor },
      ),
    );
    expect(pixelAt(picture, { x: 8, y: 24 })).toEqual([0, 255, 0, 255]);
    expect(pixelAt(picture, { x: 24, y: 24 })).toEqual([255, 0, 0, 255]);
    const bar = Array.from({ length: 12 }, (_, x) => pixelAt(picture, { x: 18 + x, y: 14 }));
    expect(bar.map(([red, green]) => (green! > red! ? '=' : '-')).join('')).toBe('===---------');
  });
});

it('an isometric wall does not hide what stands behind it', () => {
  const frame = roomOf('####', '#..#', '#.@#', '####');
  const shot = { view: 'isometric', focus: { x: 2, y: 2 } } as const;
  expect(pickCell(paint(frame, shot), frame, locateCell(SIZE, shot.focus, shot)!)).toEqual(
    shot.focus,
  );
});

describe('in first person', () => {
  const ahead = (frame: Frame, x: number, y: number, heading: number) =>
    pickCell(paint(frame, { view: 'firstPerson', focus: { x, y }, heading }), frame, {
      x: 60,
      y: 38,
    });

  it('each quarter turn faces the next wall clockwise, and the viewer is not in the way', () => {
    expect([0, 1, 2, 3].map((quarter) => ahead(ROOM, 2, 1, quarter / 4))).toEqual([
      { x: 2, y: 0 },
      { x: 4, y: 1 },
      { x: 2, y: 4 },
      { x: 0, y: 1 },
    ]);
  });

  it('a wall hides a sprite, and a near sprite hides a far one', () => {
    expect(ahead(roomOf('..#@#'), 0, 0, 0.25)).toEqual({ x: 2, y: 0 });
    expect(ahead(roomOf('..@@#'), 0, 0, 0.25)).toEqual({ x: 2, y: 0 });
  });

  it('what is to the right is seen on the right, and what is behind is not located', () => {
    const shot = { view: 'firstPerson', focus: { x: 2, y: 2 } } as const;
    expect(locateCell(SIZE, { x: 3, y: 0 }, shot)!.x).toBeGreaterThan(60);
    expect(locateCell(SIZE, { x: 2, y: 3 }, shot)).toBeNull();
  });
});

it('a minimap has a pixel for each lit cell, which picks that cell', () => {
  const frame = roomOf('#@ ');
  const minimap = paintMinimap(frame);
  expect([...minimap.data]).toEqual([255, 255, 255, 255, 255, 0, 0, 255, 0, 0, 0, 0]);
  expect(pickCell(minimap, frame, { x: 1.5, y: 0.5 })).toEqual({ x: 1, y: 0 });
});

it('a picture with no area is refused', () => {
  expect(() => createPicture({ width: 0, height: 2.5 })).toThrow('not 0×2.5');
});

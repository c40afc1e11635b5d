import type { Random } from '@sprout-arcade/random';

/** Whether the cell at (x, y) of a room's bounding box is floor. */
type Outline = (x: number, y: number) => boolean;

/**
 * A way to fill a box with odd sides. The floor is one piece, nowhere narrower than two cells, and
 * reaches all four sides, so that any side can take a door.
 */
export interface RoomShape {
  /** The least length of the box's shorter side. */
  readonly minSide: number;
  readonly outline: (width: number, height: number, random: Random) => Outline;
}

/** A shape that is mirrored both ways, given by each cell's distance from the nearest sides. */
function mirrored(width: number, height: number, quarter: Outline): Outline {
  return (x, y) => quarter(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
}

/** Fits any box. */
export const RECTANGLE: RoomShape = { minSide: 3, outline: () => () => true };

const rotunda: RoomShape = {
  minSide: 5,
  outline(width, height) {
    const cut = Math.min((Math.min(width, height) - 3) / 2, 3);
    return mirrored(width, height, (x, y) => x + y >= cut);
  },
};

const cross: RoomShape = {
  minSide: 7,
  outline(width, height, random) {
    const notch = random.int(2, (width - 3) / 2);
    return mirrored(width, height, (x, y) => x >= notch || y >= 2);
  },
};

const elbow: RoomShape = {
  minSide: 5,
  outline(width, height, random) {
    const notchWidth = 2 * random.int(1, (width - 3) / 2);
    const notchHeight = 2 * random.int(1, (height - 3) / 2);
    const left = random.pick([0, width - notchWidth]);
    const top = random.pick([0, height - notchHeight]);
    return (x, y) => x < left || x >= left + notchWidth || y < top || y >= top + notchHeight;
  },
};

/** A rectangle with one or two rows of pillars. */
export const PILLARED_HALL: RoomShape = {
  minSide: 5,
  outline(width, height) {
    // Pillars three apart leave two cells between them, and the middle pair must do so too.
    const isPillarLine = (inset: number, side: number): boolean => {
      const toTwin = side - 1 - 2 * inset;
      return inset % 3 === 2 && (toTwin === 0 || toTwin >= 3);
    };
    const aisle = height === 7 ? 3 : 2;
    return mirrored(width, height, (x, y) => !(y === aisle && isPillarLine(x, width)));
  },
};

const cloister: RoomShape = {
  minSide: 7,
  outline: (width, height) => mirrored(width, height, (x, y) => x + y > 0 && (x < 2 || y < 2)),
};

/** Every shape of room. */
export const ROOM_SHAPES = [RECTANGLE, rotunda, cross, elbow, PILLARED_HALL, cloister];

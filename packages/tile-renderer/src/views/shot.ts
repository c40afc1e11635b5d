import type { Viewport } from '../camera.js';
import type { Frame } from '../frame.js';
import type { TileImage } from '../image.js';
import type { Point } from '../shape.js';
import type { Picture } from './picture.js';

/** Where a picture is taken from. */
export interface Shot {
  /** The cell in the middle of the picture, or in first person the viewer's. It may have fractions. */
  readonly focus: Point;
  /** First person only: clockwise from the top of the frame, in whole turns; 0 by default. */
  readonly heading?: number;
  /** First person only: what is overhead; darkness by default. */
  readonly ceiling?: TileImage;
}

/** One way of looking at a frame. */
export interface Projection {
  readonly paint: (picture: Picture, frame: Frame, shot: Shot) => void;
  /** The pixel at the middle of whatever stands on a cell, or null if that is behind the viewer. */
  readonly locate: (size: Viewport, cell: Point, shot: Shot) => Point | null;
}

import type { Viewport } from '../camera.js';
import type { Frame } from '../frame.js';
import type { Point } from '../shape.js';
import { firstPerson } from './first-person.js';
import { isometric } from './isometric.js';
import { clearPicture, type Picture } from './picture.js';
import type { Projection, Shot } from './shot.js';
import { topDown } from './top-down.js';

/** The ways of looking at a frame. */
export const VIEWS = ['topDown', 'isometric', 'firstPerson'] as const;

/** One of `VIEWS`. */
export type ViewName = (typeof VIEWS)[number];

/** How a picture is taken, and from where. */
export interface ViewShot extends Shot {
  readonly view: ViewName;
}

const PROJECTIONS: Readonly<Record<ViewName, Projection>> = { topDown, isometric, firstPerson };

/** Paints a frame's images over a whole picture. Characters and shapes are left out. */
export function paintView(picture: Picture, frame: Frame, shot: ViewShot): void {
  clearPicture(picture);
  PROJECTIONS[shot.view].paint(picture, frame, shot);
}

/** The pixel at the middle of whatever stands on a cell, or null if that is behind the viewer. */
export function locateCell(size: Viewport, cell: Point, shot: ViewShot): Point | null {
  return PROJECTIONS[shot.view].locate(size, cell, shot);
}

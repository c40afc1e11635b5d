import type {
  Arc,
  Camera,
  CameraOptions,
  Cell,
  Colour,
  Frame,
  FrameSize,
  IMAGE_SIZE,
  Line,
  Oval,
  Picture,
  Point,
  Shape,
  Tile,
  TileImage,
  VIEWS,
  ViewName,
  ViewShot,
  Viewport,
  addLights,
  aimCamera,
  createFrame,
  createImage,
  createPicture,
  cssColour,
  defineTiles,
  frameToText,
  locateCell,
  mixColours,
  paintMinimap,
  paintView,
  pickCell,
  pickTile,
  rotateFrame,
  rotatePoint,
} from '@sprout-arcade/tile-renderer';
import type { Builds, Reads } from '../support/shapes.js';

// The package did not export these parts of its types.
interface Painted {
  colour: Colour;
  opacity?: number;
}
interface Shot {
  focus: Point;
  heading?: number;
  ceiling?: TileImage;
}

/** A program's own kind of tile. */
type Own = Tile<'wall'> & { isSolid: boolean };

export type Types = [
  Builds<
    Arc,
    Painted & { type: 'arc'; centre: Point; radius: number; width: number; sweep: number }
  >,
  Builds<Camera, Viewport & { cellSize: number; origin: Point }>,
  Builds<CameraOptions, { focus?: Point; minCellSize?: number; maxCellSize?: number }>,
  Builds<
    Cell<Own>,
    {
      tile: Own;
      ground?: Tile;
      light?: Colour;
      glow?: Colour;
      mark?: Colour;
      offset?: Point;
      gauge?: number;
    }
  >,
  Builds<Colour, number>,
  Builds<Frame<Own>, FrameSize & { cells: readonly Cell<Own>[]; shapes: readonly Shape[] }>,
  Builds<FrameSize, { cols: number; rows: number }>,
  Builds<Line, Painted & { type: 'line'; points: readonly Point[]; width: number }>,
  Builds<
    Oval,
    Painted & { type: 'oval'; centre: Point; radiusX: number; radiusY: number; rotation?: number }
  >,
  Reads<Picture, Viewport & { data: Uint8ClampedArray; owners: Int32Array }>,
  Builds<Point, { x: number; y: number }>,
  Builds<Shape, Line | Oval | Arc>,
  Builds<
    Tile<'wall'>,
    {
      kind: 'wall';
      character: string;
      description: string;
      foreground: Colour;
      background: Colour;
      image?: TileImage;
      side?: TileImage;
    }
  >,
  Builds<TileImage, { pixels: Uint8ClampedArray }>,
  Builds<ViewShot, Shot & { view: ViewName }>,
  Builds<Viewport, { width: number; height: number }>,
];

export type Values = [
  Reads<typeof IMAGE_SIZE, 16>,
  Reads<typeof VIEWS, readonly ['topDown', 'isometric', 'firstPerson']>,
  Reads<typeof addLights, (first: number, second: number) => number>,
  Reads<typeof aimCamera, (grid: FrameSize, viewport: Viewport, options?: CameraOptions) => Camera>,
  Reads<
    typeof createFrame,
    <T extends Tile>(
      frameSize: FrameSize,
      cellOf: (x: number, y: number) => Cell<T>,
      shapes?: readonly Shape[],
    ) => Frame<T>
  >,
  Reads<
    typeof createImage,
    (rows: readonly string[], palette: Readonly<Record<string, number>>) => TileImage
  >,
  Reads<typeof createPicture, (viewport: Viewport) => Picture>,
  Reads<typeof cssColour, (colour: number) => string>,
  Reads<
    typeof defineTiles,
    <Kind extends string>(
      table: Readonly<Record<Kind, Omit<Tile, 'kind'>>>,
    ) => Readonly<Record<Kind, Tile<Kind>>>
  >,
  Reads<typeof frameToText, (frame: Frame) => string>,
  Reads<typeof locateCell, (size: Viewport, cell: Point, shot: ViewShot) => Point | null>,
  Reads<typeof mixColours, (from: number, to: number, share: number) => number>,
  Reads<typeof paintMinimap, (frame: Frame) => Picture>,
  Reads<typeof paintView, (picture: Picture, frame: Frame, shot: ViewShot) => void>,
  Reads<typeof pickCell, (picture: Picture, frame: Frame, point: Point) => Point | null>,
  Reads<
    typeof pickTile,
    <T extends Tile>(frame: Frame<T>, camera: Camera, point: Point) => (Point & { tile: T }) | null
  >,
  Reads<typeof rotateFrame, <T extends Tile>(frame: Frame<T>, quarterTurns: number) => Frame<T>>,
  Reads<typeof rotatePoint, (frameSize: FrameSize, point: Point, quarterTurns: number) => Point>,
];

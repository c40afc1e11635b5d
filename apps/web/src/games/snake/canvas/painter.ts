import { cssColour, type Camera, type Point, type Shape } from '@sprout-arcade/tile-renderer';
import { drawShape } from '@sprout-arcade/tile-renderer/canvas';

/** A small picture that is drawn once and then copied, which costs far less than its shapes. */
export interface Stamp {
  readonly type: 'stamp';
  /** Stamps with the same key have the same size and shapes. */
  readonly key: string | number;
  readonly centre: Point;
  /** The side of its square, in cells. What lies outside is cut off. */
  readonly size: number;
  /** Its picture, around (0, 0). */
  readonly shapes: () => readonly Shape[];
}

/** A solid line of level and upright stretches with square corners, which is filled as rectangles. */
type Rule = Extract<Shape, { type: 'line' }> & { readonly isRuled: true };

/** Anything that a painter draws. */
export type Mark = Shape | Rule | Stamp;

/** Draws some marks in place of the last ones. */
export type Painter = (marks: readonly Mark[]) => void;

/** A stamp's side in pixels. It is odd if a cell's is, so that their middles can coincide. */
function sideOf({ size }: Stamp, cellSize: number): number {
  return Math.max(cellSize + 2 * Math.ceil(((size - 1) * cellSize) / 2), 1);
}

function drawRule(context: CanvasRenderingContext2D, { points, width, colour }: Rule): void {
  context.globalAlpha = 1;
  context.fillStyle = cssColour(colour);
  points.forEach((to, index) => {
    const from = points[index - 1] ?? to;
    const [x, y] = [Math.min(from.x, to.x) - width / 2, Math.min(from.y, to.y) - width / 2];
    context.fillRect(x, y, Math.abs(to.x - from.x) + width, Math.abs(to.y - from.y) + width);
  });
}

/** A bitmap, since a canvas would be checked for changes each time that it was copied. */
function pictureOf(stamp: Stamp, cellSize: number): ImageBitmap {
  const side = sideOf(stamp, cellSize);
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext('2d');
  context?.setTransform(cellSize, 0, 0, cellSize, side / 2, side / 2);
  if (context) for (const shape of stamp.shapes()) drawShape(context, shape);
  return canvas.transferToImageBitmap();
}

/** A painter for one size of canvas. Stamps land on whole pixels, so that they are copied as they are. */
export function createPainter(canvas: HTMLCanvasElement, camera: Camera): Painter {
  const { width, height, cellSize, origin } = camera;
  const pictures = new Map<Stamp['key'], ImageBitmap>();
  Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');

  return (marks) => {
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    let isInCells = false;
    for (const mark of marks) {
      if (mark.type !== 'stamp') {
        if (!isInCells) context.setTransform(cellSize, 0, 0, cellSize, origin.x, origin.y);
        isInCells = true;
        if ('isRuled' in mark) drawRule(context, mark);
        else drawShape(context, mark);
        continue;
      }
      if (isInCells) context.resetTransform();
      if (isInCells) context.globalAlpha = 1;
      isInCells = false;
      let picture = pictures.get(mark.key);
      if (!picture) pictures.set(mark.key, (picture = pictureOf(mark, cellSize)));
      const half = sideOf(mark, cellSize) / 2;
      const x = Math.round(origin.x + mark.centre.x * cellSize - half);
      context.drawImage(picture, x, Math.round(origin.y + mark.centre.y * cellSize - half));
    }
    context.globalAlpha = 1;
  };
}

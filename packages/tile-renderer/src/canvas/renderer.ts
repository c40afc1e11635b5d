import { visibleCells, type Camera, type CellRange } from '../camera.js';
import { cssColour, lightColour, WHITE } from '../colour.js';
import { cellAt, type Frame } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import { pixelsOf } from '../tile.js';
import { clearPicture, createPicture, type Picture } from '../views/picture.js';
import { topDown } from '../views/top-down.js';
import { contextOf, resize, showPicture } from './element.js';
import { drawShape } from './shapes.js';

/** Draws frames on one canvas. */
export interface CanvasRenderer {
  /** Sizes the canvas to the camera and draws the frame. Around the frame it stays clear. */
  readonly draw: (frame: Frame, camera: Camera) => void;
}

function drawCharacters(
  context: CanvasRenderingContext2D,
  frame: Frame,
  range: CellRange,
  size: number,
): void {
  // Setting a font is costly, and most frames have no character to draw.
  let hasFont = false;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) {
      const cell = cellAt(frame, { x, y });
      if (!cell || pixelsOf(cell.tile) || cell.tile.character === ' ') continue;
      if (!hasFont) context.font = `${Math.floor(size * 0.9)}px ui-monospace, monospace`;
      hasFont = true;
      context.fillStyle = cssColour(lightColour(cell.tile.foreground, cell.light ?? WHITE));
      context.fillText(cell.tile.character, (x + 0.5) * size, (y + 0.5) * size, size);
    }
  }
}

/** A back end that paints tiles into a pixel buffer, and scales that up without blurring it. */
export function createCanvasRenderer(canvas: HTMLCanvasElement): CanvasRenderer {
  const context = contextOf(canvas);
  const sheet = canvas.ownerDocument.createElement('canvas');
  let buffer: Picture | undefined;

  function drawImages(frame: Frame, range: CellRange, size: number): void {
    const cols = range.right - range.left;
    const rows = range.bottom - range.top;
    if (buffer?.width !== cols * IMAGE_SIZE || buffer.height !== rows * IMAGE_SIZE) {
      buffer = createPicture({ width: cols * IMAGE_SIZE, height: rows * IMAGE_SIZE });
    }
    const focus = { x: range.left + (cols - 1) / 2, y: range.top + (rows - 1) / 2 };
    // Not `paintView`, which would bring the other views into every bundle that draws a frame.
    clearPicture(buffer);
    topDown.paint(buffer, frame, { focus });
    showPicture(sheet, buffer);
    // Shrinking without smoothing would drop whole rows of an image.
    context.imageSmoothingEnabled = size < IMAGE_SIZE;
    context.drawImage(sheet, range.left * size, range.top * size, cols * size, rows * size);
  }

  function draw(frame: Frame, camera: Camera): void {
    resize(canvas, camera.width, camera.height);
    context.clearRect(0, 0, camera.width, camera.height);
    const range = visibleCells(frame, camera);
    if (range.right <= range.left || range.bottom <= range.top) return;
    context.save();
    context.translate(camera.origin.x, camera.origin.y);
    drawImages(frame, range, camera.cellSize);
    drawCharacters(context, frame, range, camera.cellSize);
    context.scale(camera.cellSize, camera.cellSize);
    for (const shape of frame.shapes) drawShape(context, shape);
    context.restore();
  }

  return { draw };
}

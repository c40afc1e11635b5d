import type { Picture } from '../views/picture.js';

/** A canvas's 2D context. Throws if it has another kind. */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('the canvas has no 2D context: it is in use for another kind');
  return context;
}

/** Sets a canvas's size only if it differs, as setting it always reallocates. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Sizes a canvas to a picture, pixel for pixel, and shows it there. Enlarge it with CSS. */
export function showPicture(
  canvas: HTMLCanvasElement,
  { width, height, data }: Pick<Picture, 'width' | 'height' | 'data'>,
): void {
  const context = contextOf(canvas);
  resize(canvas, width, height);
  const image = context.createImageData(width, height);
  image.data.set(data);
  context.putImageData(image, 0, 0);
}

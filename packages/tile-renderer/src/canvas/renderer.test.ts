import { expect, it, vi } from 'vitest';
import { aimCamera } from '../index.js';
import { frameOf } from '../testing/tiles.js';
import { createCanvasRenderer } from './index.js';

/** A canvas that draws nothing, and keeps the calls made on it. */
function fakeCanvas() {
  const canvas = {
    width: 0,
    height: 0,
    ownerDocument: { createElement: (): unknown => fakeCanvas().canvas },
    getContext: () => context,
  };
  const quiet = ['clearRect', 'save', 'restore', 'translate', 'scale', 'putImageData'];
  const calls = { fillText: vi.fn(), drawImage: vi.fn() };
  const context: object = {
    ...Object.fromEntries(quiet.map((name) => [name, vi.fn()])),
    ...calls,
    canvas,
    createImageData: (width: number, height: number) => ({
      width,
      height,
      data: new Uint8ClampedArray(width * height * 4),
    }),
  };
  return { canvas: canvas as unknown as HTMLCanvasElement, ...calls };
}

it('draws the character of each tile that has no image, and of no other', () => {
  const { canvas, fillText } = fakeCanvas();
  const frame = frameOf('#@.');
  createCanvasRenderer(canvas).draw(frame, aimCamera(frame, { width: 60, height: 20 }));
  expect([canvas.width, canvas.height]).toEqual([60, 20]);
  expect(fillText.mock.calls).toEqual([
    ['#', 10, 10, 20],
    ['.', 50, 10, 20],
  ]);
});

it('draws nothing on a canvas that has no size yet', () => {
  const { canvas, drawImage } = fakeCanvas();
  const frame = frameOf('##', '##');
  createCanvasRenderer(canvas).draw(frame, aimCamera(frame, { width: 0, height: 0 }));
  expect(drawImage).not.toHaveBeenCalled();
});

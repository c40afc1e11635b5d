import type { Camera, Frame, Picture } from '@sprout-arcade/tile-renderer';
import type {
  CanvasRenderer,
  createCanvasRenderer,
  showPicture,
} from '@sprout-arcade/tile-renderer/canvas';
import type { Reads } from '../support/shapes.js';

export type Types = [Reads<CanvasRenderer, { draw: (frame: Frame, camera: Camera) => void }>];

export type Values = [
  Reads<typeof createCanvasRenderer, (canvas: HTMLCanvasElement) => CanvasRenderer>,
  Reads<
    typeof showPicture,
    (canvas: HTMLCanvasElement, parts: Pick<Picture, 'data' | 'height' | 'width'>) => void
  >,
];

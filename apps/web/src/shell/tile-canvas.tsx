import { aimCamera, type Frame } from '@sprout-arcade/tile-renderer';
import { createCanvasRenderer, type CanvasRenderer } from '@sprout-arcade/tile-renderer/canvas';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import styles from './tile-canvas.module.css';
import { useViewport } from './use-viewport.js';

interface TileCanvasProps {
  readonly frame: Frame;
  /** The frame of the layer beneath, whose cells this one lines up with. */
  readonly over?: Frame;
  /** What the picture shows, for a screen reader. Without one, it is hidden from them. */
  readonly label?: string;
}

/** Draws a whole frame, as large as fits, on a canvas that fills its positioned parent. */
export function TileCanvas({ frame, over = frame, label }: TileCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<CanvasRenderer>(null);
  const viewport = useViewport(canvas);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    renderer.current ??= createCanvasRenderer(canvas.current);
    renderer.current.draw(frame, aimCamera(over, viewport));
  }, [frame, over, viewport]);

  return (
    <canvas
      ref={canvas}
      className={styles.canvas}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}

import {
  aimCamera,
  pickTile,
  type CameraOptions,
  type Frame,
  type Point,
  type Tile,
  type Viewport,
} from '@sprout-arcade/tile-renderer';
import { createCanvasRenderer, type CanvasRenderer } from '@sprout-arcade/tile-renderer/canvas';
import { useLayoutEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import styles from './tile-canvas.module.css';

interface TileCanvasProps<T extends Tile> extends CameraOptions {
  readonly frame: Frame<T>;
  /** What the picture shows, for a screen reader. */
  readonly label: string;
  /** Called with the cell under the pointer as it moves or touches, and with null as it leaves. */
  readonly onPoint?: (cell: Point | null) => void;
}

/** Draws a frame on a canvas that fills its positioned parent. Cell sizes are in CSS pixels. */
export function TileCanvas<T extends Tile>(props: TileCanvasProps<T>): ReactNode {
  const { frame, label, onPoint, focus, minCellSize = 0, maxCellSize = Infinity } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<CanvasRenderer>(null);
  const [viewport, setViewport] = useState<Viewport>({ width: 0, height: 0 });
  const camera = aimCamera(frame, viewport, {
    focus,
    minCellSize: Math.max(1, minCellSize * devicePixelRatio),
    maxCellSize: maxCellSize * devicePixelRatio,
  });

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    renderer.current = createCanvasRenderer(element);
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const { width, height } = entry.contentRect;
      setViewport({
        width: Math.round(width * devicePixelRatio),
        height: Math.round(height * devicePixelRatio),
      });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const {
    cellSize,
    origin: { x, y },
  } = camera;
  useLayoutEffect(() => {
    renderer.current?.draw(frame, { ...viewport, cellSize, origin: { x, y } });
  }, [frame, viewport, cellSize, x, y]);

  function point({ nativeEvent }: PointerEvent): void {
    const pixel = {
      x: nativeEvent.offsetX * devicePixelRatio,
      y: nativeEvent.offsetY * devicePixelRatio,
    };
    onPoint?.(pickTile(frame, camera, pixel));
  }

  return (
    <canvas
      ref={canvas}
      className={styles.canvas}
      role="img"
      aria-label={label}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={(event) => {
        // A finger leaves as soon as it lifts, too soon to read about what it touched.
        if (event.pointerType === 'mouse') onPoint?.(null);
      }}
    />
  );
}

import {
  createPicture,
  locateCell,
  paintView,
  pickCell,
  type Frame,
  type Point,
  type Viewport,
  type ViewShot,
} from '@sprout-arcade/tile-renderer';
import { showPicture } from '@sprout-arcade/tile-renderer/canvas';
import {
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  type ReactNode,
  type Ref,
} from 'react';
import styles from './view-canvas.module.css';

/** A place in the browser's window, as a pointer event has it. */
export type ClientPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Finds the cell under a point of a painted picture. */
export interface Picker {
  readonly pick: (spot: ClientPoint) => Point | null;
}

/** Where a cell is seen and how wide one pixel of art is, in CSS pixels from the top left. */
export type Locate = (cell: Point) => (Point & { readonly pixel: number }) | null;

interface ViewCanvasProps {
  readonly frame: Frame;
  readonly shot: ViewShot;
  /** The parent's size, in device pixels. */
  readonly viewport: Viewport;
  /** The device pixels that one pixel of art takes. Whole numbers keep it crisp. */
  readonly scale: number;
  /** For a screen reader. Without one the picture is a decoration. */
  readonly label?: string;
  readonly picker?: Ref<Picker>;
  readonly onPainted?: () => void;
  /** What to lay over the picture. */
  readonly children?: (locate: Locate) => ReactNode;
}

/** One view of a frame, which fills its positioned parent. It is painted small, and CSS enlarges it. */
export function ViewCanvas(props: ViewCanvasProps): ReactNode {
  const { frame, shot, viewport, scale, label, picker, onPainted, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.max(1, Math.ceil(viewport.width / scale));
  const height = Math.max(1, Math.ceil(viewport.height / scale));
  const picture = useMemo(() => createPicture({ width, height }), [width, height]);
  const pixel = scale / devicePixelRatio;

  useImperativeHandle(picker, () => ({
    pick({ clientX, clientY }) {
      const { left = 0, top = 0 } = canvas.current?.getBoundingClientRect() ?? {};
      return pickCell(picture, frame, { x: (clientX - left) / pixel, y: (clientY - top) / pixel });
    },
  }));

  useLayoutEffect(() => {
    if (!canvas.current) return;
    paintView(picture, frame, shot);
    showPicture(canvas.current, picture);
    onPainted?.();
  }, [picture, frame, shot, onPainted]);

  const locate: Locate = (cell) => {
    const at = locateCell(picture, cell, shot);
    return at && { x: at.x * pixel, y: at.y * pixel, pixel };
  };

  return (
    <div className={styles.window}>
      <div className={styles.picture} style={{ width: width * pixel, height: height * pixel }}>
        <canvas
          ref={canvas}
          role="img"
          aria-label={label}
          aria-hidden={!label}
          style={{ imageRendering: Number.isInteger(scale) ? 'pixelated' : 'auto' }}
        />
        {children?.(locate)}
      </div>
    </div>
  );
}

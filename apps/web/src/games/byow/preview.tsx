import { drawCover } from '@sprout-arcade/byow-art';
import { hasByowSave } from '@sprout-arcade/play/byow';
import { aimCamera, IMAGE_SIZE } from '@sprout-arcade/tile-renderer';
import { createCanvasRenderer } from '@sprout-arcade/tile-renderer/canvas';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { host } from '../../shell/host.js';
import { useViewport } from '../../shell/use-viewport.js';
import styles from './preview.module.css';

const COVER = drawCover();
const FOCUS = { x: 5, y: 4.3 };
/** About how many cells are seen from top to bottom. */
const SPAN = 7.5;

/** Whether there is a game to carry on. */
export function canContinue(): boolean {
  return hasByowSave(host);
}

/** A lamplit corner of a world. */
export default function ByowPreview(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewport = useViewport(canvas);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    // A whole number of pixels for each pixel of art keeps it crisp.
    const size = IMAGE_SIZE * Math.max(1, Math.round(viewport.height / SPAN / IMAGE_SIZE));
    const options = { focus: FOCUS, minCellSize: size, maxCellSize: size };
    createCanvasRenderer(canvas.current).draw(COVER, aimCamera(COVER, viewport, options));
  }, [viewport]);

  return <canvas ref={canvas} className={styles.cover} />;
}

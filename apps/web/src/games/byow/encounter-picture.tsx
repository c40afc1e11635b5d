import {
  ceilingOf,
  drawEncounterPicture,
  type EncounterPictureName,
} from '@sprout-arcade/byow-art';
import type { Look } from '@sprout-arcade/play/byow';
import { useMemo, useRef, type ReactNode } from 'react';
import { useViewport } from '../../shell/use-viewport.js';
import { ViewCanvas } from './view-canvas.js';
import styles from './view-canvas.module.css';

interface EncounterPictureProps {
  readonly name: EncounterPictureName;
  readonly look: Look;
  readonly tick?: number;
}

/** The pixels of art from top to bottom. */
const ART_HEIGHT = 120;

/** An encounter's picture, in first person. It fills its positioned parent. */
export function EncounterPicture({ name, look, tick }: EncounterPictureProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const viewport = useViewport(box);
  const frame = useMemo(() => drawEncounterPicture(name, look, tick), [name, look, tick]);
  const shot = useMemo(
    () => ({ view: 'firstPerson', focus: { x: 2, y: 2.7 }, ceiling: ceilingOf(look) }) as const,
    [look],
  );
  const scale = Math.max(1, Math.round(viewport.height / ART_HEIGHT));
  return (
    <div ref={box} className={styles.window}>
      <ViewCanvas frame={frame} shot={shot} viewport={viewport} scale={scale} />
    </div>
  );
}
